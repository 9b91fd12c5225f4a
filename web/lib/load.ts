import createEngine from "../../engine/eigenpick.js";
import { EigenpickError, type ErrorCode, type Notice } from "./errors.ts";
import { host, isDataset } from "./host.ts";
import type { Dataset } from "./types/data.ts";
import type { Engine } from "./types/engine.ts";

type Call = (first: unknown, second?: unknown) => unknown;

/** A dataset comes back as a dataset, with all that describes its rows; a matrix, as a matrix. */
function keepingRows(call: Call): Call {
  return (model, input) => {
    const features = call(model, input) as Dataset;
    return isDataset(input) ? { ...input, ...features } : features.x;
  };
}

/** What is known about each recording passes on to the result. */
function keepingNotes(call: Call): Call {
  return (recordings, options) => {
    const { rowNames: _, ...result } = call(recordings, options) as Dataset;
    const { labels, target, groups, rowNames } = recordings as Dataset;
    const notes = Object.entries({ labels, target, groups, rowNames }).filter(([, note]) => note != null);
    return { ...result, ...Object.fromEntries(notes) };
  };
}

/** Starts an engine. Every call on it is synchronous, and returns plain data with nothing to free. */
export async function load(): Promise<Engine> {
  const module = await createEngine({ host });
  const calls: Record<string, Call> = {};
  for (const [position, name] of module.callNames().entries()) {
    calls[name] = (first, second) => {
      // An exception from a callback unwinds C++ frames without resetting the stack pointer.
      const stack = module.stackSave();
      try {
        const { value, error } = module.invoke(position, first, second);
        if (error) throw new EigenpickError((error as { code: ErrorCode }).code, error as Notice);
        return value;
      } finally {
        module.stackRestore(stack);
      }
    };
  }
  const { validateShare, validateJoin, ...listed } = calls;
  const engine = {
    ...listed,
    transform: keepingRows(calls.transform),
    inverseTransform: keepingRows(calls.inverseTransform),
    extract: keepingNotes(calls.extract),
    correct: keepingNotes(calls.correct),
    methods: module.methods(),
  };
  // The worker pool calls these two by name; they are not listed.
  const unlisted = { validateShare: { value: validateShare }, validateJoin: { value: validateJoin } };
  return Object.defineProperties(engine, unlisted) as unknown as Engine;
}
