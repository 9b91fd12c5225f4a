// The worker's script: answers requests with an engine of its own, in a browser or in Node.
import { EigenpickError } from "../lib/errors.ts";
import { load } from "../lib/load.ts";
import { isObject } from "../lib/shapes.ts";
import type { Reply, Request } from "./protocol.ts";

interface Port {
  postMessage(reply: Reply, transfer?: ArrayBuffer[]): void;
  addEventListener(type: "message", listener: (event: { data: Request }) => void): void;
}

type Calls = Record<string, (...parameters: unknown[]) => unknown>;

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis) as Port;
const tables = new Map<number, Float64Array>();

function restoreTables(request: Request): void {
  for (const id of tables.keys()) if (!request.retain.includes(id)) tables.delete(id);
  for (const { holder, key, id, cells } of request.tables) {
    if (cells) tables.set(id, cells);
    holder[key] = tables.get(id);
  }
}

/** The callback is not enumerable, so a call that reports no progress does not refuse it as an unknown option. */
function watchProgress(options: unknown): void {
  const value = (progress: unknown): void => port.postMessage({ type: "progress", progress });
  if (isObject(options)) Object.defineProperty(options, "onProgress", { value });
}

/** The cells of a transformed table are new, so they can be handed over instead of copied. */
function freshBuffers(result: unknown): ArrayBuffer[] {
  const matrix = isObject(result) && "x" in result ? result.x : result;
  return isObject(matrix) && matrix.data instanceof Float64Array ? [matrix.data.buffer as ArrayBuffer] : [];
}

function answer(calls: Calls, request: Request): void {
  try {
    restoreTables(request);
    watchProgress(request.watched);
    const value = calls[request.call](...request.parameters);
    port.postMessage({ type: "result", value }, freshBuffers(value));
  } catch (error) {
    if (error instanceof EigenpickError) {
      const { code, reason, message, values } = error;
      port.postMessage({ type: "refusal", code, notice: { reason, message, values } });
    } else {
      reportCrash(error);
    }
  }
}

function reportCrash(error: unknown): void {
  port.postMessage({ type: "crash", cause: String(error) });
}

load().then((engine) => {
  const { methods, ...calls } = engine;
  port.addEventListener("message", ({ data }) => answer(engine as unknown as Calls, data));
  const names = Object.keys(calls);
  port.postMessage({
    type: "ready",
    calls: names,
    splittable: names.filter((name) => `${name}.plan` in engine),
    methods,
  });
}, reportCrash);
