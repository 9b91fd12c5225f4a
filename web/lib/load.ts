import createEngine from "../../engine/eigenpick.js";
import { EigenpickError, type ErrorCode, type Notice } from "./errors.ts";
import { host, isDataset } from "./host.ts";
import { isObject } from "./shapes.ts";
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

/** What was in doubt about a dataset is in doubt about each result from it. */
function keepingWarnings(call: Call): Call {
  return (first, second) => {
    const result = call(first, second);
    const data = [first, second].find(isDataset);
    if (!Array.isArray(data?.warnings) || !isObject(result) || !Array.isArray(result.warnings)) return result;
    return { ...result, warnings: [...data.warnings, ...result.warnings] };
  };
}

/** Starts an engine. Every call on it is synchronous, and returns plain data with nothing to free. */
export async function load(): Promise<Engine> {
  const module = await createEngine({ host });
  const calls: Record<string, Call> = {};
  for (const [position, name] of module.callNames().entries()) {
    const call: Call = (first, second) => {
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
    // The pieces of a call that can be split, such as "validate.part", are for the worker pool and are not listed.
    const value = name.endsWith(".part") ? call : keepingWarnings(call);
    Object.defineProperty(calls, name, {
      value,
      writable: true,
      enumerable: !name.includes(".") && name !== "estimatePipeline",
    });
  }
  const { estimate, estimatePipeline } = calls;
  return Object.assign(calls, {
    estimate: (data: unknown, options: unknown) =>
      (isObject(options) && (options.fit ?? options.validate) ? estimatePipeline : estimate)(data, options),
    transform: keepingRows(calls.transform),
    inverseTransform: keepingRows(calls.inverseTransform),
    extract: keepingNotes(calls.extract),
    correct: keepingNotes(calls.correct),
    methods: module.methods(),
  }) as unknown as Engine;
}
