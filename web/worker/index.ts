// eigenpick/worker in browsers.
import { openClient } from "./client.ts";
import InlinedWorker from "./thread.ts?worker&inline";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

export type * from "./types.ts";

/** Starts an engine off the main thread. Its calls are the engine's own, as promises. */
export function connect(options: ConnectOptions = {}): Promise<RemoteEngine> {
  return openClient((receive) => {
    const { workerUrl } = options;
    const worker = workerUrl ? new Worker(workerUrl, { type: "module" }) : new InlinedWorker();
    worker.onmessage = ({ data }) => receive(data);
    worker.onmessageerror = () => receive({ type: "crash", cause: "its reply could not be read" });
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ type: "crash", cause: event.message || "its script did not load" });
    };
    return { post: (request, transfer) => worker.postMessage(request, transfer), terminate: () => worker.terminate() };
  }, options);
}
