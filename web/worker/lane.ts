// One worker's life: it starts, runs one job at a time, and remembers which large tables it has been sent.
import { EigenpickError, notice } from "../lib/errors.ts";
import { copyInSlices } from "./copy.ts";
import type { Greeting, Reply, Spawn, Thread } from "./protocol.ts";
import type { Snapshot } from "./snapshot.ts";

/** How many large tables a worker keeps between calls. */
const KEPT_TABLES = 4;

export interface Job extends Snapshot {
  call: string;
  options: unknown;
  onProgress?: (progress: unknown) => void;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

export interface LaneEvents {
  ready(greeting: Greeting): void;
  idle(): void;
  /** The worker has gone, and its job has been rejected. */
  lost(lane: Lane, error: EigenpickError): void;
}

function lossOf(started: boolean, cause: string): EigenpickError {
  if (started) {
    const pattern = "The worker stopped unexpectedly ({cause}). It may have run out of memory: use less data.";
    return new EigenpickError("too-large", notice("worker-crashed", pattern, { cause }));
  }
  const pattern =
    'The worker could not start ({cause}). Check "workerUrl", and that the page\'s security policy allows the worker.';
  return new EigenpickError("invalid-option", notice("worker-not-started", pattern, { cause }));
}

export class Lane {
  job: Job | undefined;
  started = false;
  #ended = false;
  /** Most recently used first. */
  #held: number[] = [];
  #thread: Thread | undefined;
  readonly #events: LaneEvents;

  constructor(spawn: Spawn, events: LaneEvents) {
    this.#events = events;
    try {
      this.#thread = spawn((reply) => this.#receive(reply));
    } catch (error) {
      queueMicrotask(() => this.#receive({ type: "crash", cause: String(error) }));
    }
  }

  holdsTablesOf(job: Job): boolean {
    return job.tables.every(({ id }) => this.#held.includes(id));
  }

  async run(job: Job): Promise<void> {
    this.job = job;
    this.#thread?.setBusy?.(true);
    const needed = job.tables.map(({ id }) => id);
    const retain = [...new Set([...needed, ...this.#held])].slice(0, Math.max(KEPT_TABLES, needed.length));
    const tables = job.tables.map((slot) => ({
      ...slot,
      cells: this.#held.includes(slot.id) ? undefined : slot.cells,
    }));
    const { call, parameters, options, onProgress } = job;
    try {
      const copies = await copyInSlices(tables.flatMap(({ cells }) => cells ?? []));
      if (this.job !== job || this.#ended) return;
      const transfer = copies.map(({ buffer }) => buffer);
      for (const slot of tables) slot.cells &&= copies.shift();
      this.#thread?.post({ call, parameters, tables, retain, watched: onProgress && options }, transfer);
      this.#held = retain;
    } catch (error) {
      const pattern = "The call could not be sent to the worker ({cause}).";
      this.#receive({
        type: "refusal",
        code: "invalid-data",
        notice: notice("not-sendable", pattern, { cause: String(error) }),
      });
    }
  }

  end(): void {
    this.#ended = true;
    this.#thread?.terminate();
  }

  #receive(reply: Reply): void {
    if (this.#ended) return;
    const { job } = this;
    if (reply.type === "progress") {
      job?.onProgress?.(reply.progress);
      return;
    }
    this.job = undefined;
    if (reply.type === "crash") {
      const error = lossOf(this.started, reply.cause);
      job?.reject(error);
      this.#events.lost(this, error);
      return;
    }
    if (reply.type === "ready") {
      this.started = true;
      this.#events.ready(reply);
    } else if (reply.type === "result") {
      job?.resolve(reply.value);
    } else {
      job?.reject(new EigenpickError(reply.code, reply.notice));
    }
    this.#thread?.setBusy?.(false);
    this.#events.idle();
  }
}
