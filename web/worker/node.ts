// eigenpick/worker in Node.
import { Worker } from "node:worker_threads";
import { openClient } from "./client.ts";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

export type * from "./types.ts";

/** The package ships this file beside this one. */
const WORKER_FILE = "eigenpick.worker.js";

/** Starts an engine off the main thread. Its calls are the engine's own, as promises. */
export function connect(options: ConnectOptions = {}): Promise<RemoteEngine> {
  return openClient((receive) => {
    const here = import.meta.url;
    const { workerUrl = new URL(WORKER_FILE, here) } = options;
    // The main script's flags, such as --input-type, can keep a worker from starting.
    const worker = new Worker(String(workerUrl).startsWith("file:") ? new URL(workerUrl) : workerUrl, { execArgv: [] });
    worker.on("message", receive);
    worker.on("messageerror", (error) => receive({ type: "crash", cause: String(error) }));
    worker.on("error", (error) => receive({ type: "crash", cause: String(error) }));
    worker.on("exit", (code) => receive({ type: "crash", cause: `exit code ${code}` }));
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      terminate: () => void worker.terminate(),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  }, options);
}
