import { EigenpickError, notice } from "../../lib/errors.ts";
import { withCopiedColumns } from "./columns.ts";
import type { Reply, Tasks } from "./thread.ts";

let spare: Worker | undefined;

const crashed = (): EigenpickError =>
  new EigenpickError(
    "too-large",
    notice(
      "reader-crashed",
      "Reading stopped, most likely for lack of memory. Close other tabs, or use a smaller file.",
    ),
  );

/** Reads or writes files off the main thread. Each call has a worker to itself, so a crash or an abort ends no other. */
export async function inBackground<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const { default: FileWorker } = await import("./thread.ts?worker&inline");
  const { sent, transfer } = await withCopiedColumns(input);
  signal?.throwIfAborted();
  const worker = spare ?? new FileWorker();
  spare = undefined;
  const listening = new AbortController();
  let reply: Reply;
  try {
    reply = await new Promise<Reply>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), listening);
      worker.addEventListener("message", ({ data }) => resolve(data), listening);
      for (const type of ["error", "messageerror"]) worker.addEventListener(type, () => reject(crashed()), listening);
      worker.postMessage({ name, input: sent }, transfer);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
  if (spare) worker.terminate();
  spare ??= worker;
  if ("error" in reply) throw reply.error;
  return reply.value as Awaited<ReturnType<Tasks[Name]>>;
}
