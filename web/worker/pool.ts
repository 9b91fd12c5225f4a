// A queue of jobs over up to `size` workers, which start when they are needed.
import type { EigenpickError } from "../lib/errors.ts";
import { type Job, Lane } from "./lane.ts";
import type { Greeting, Spawn } from "./protocol.ts";

export const abortError = (message: string): DOMException => new DOMException(message, "AbortError");

export class Pool {
  readonly size: number;
  /** Settles when the first worker has started, or has failed to. */
  readonly greeting: Promise<Greeting>;
  readonly #spawn: Spawn;
  readonly #lanes = new Set<Lane>();
  #queue: Job[] = [];
  #closed = false;
  #greet: (greeting: Greeting) => void = () => {};
  #refuse: (error: EigenpickError) => void = () => {};

  constructor(spawn: Spawn, size: number) {
    this.#spawn = spawn;
    this.size = size;
    this.greeting = new Promise((resolve, reject) => {
      this.#greet = resolve;
      this.#refuse = reject;
    });
    this.#addLane();
  }

  submit(job: Job): void {
    if (this.#closed) {
      job.reject(abortError("The connection is closed."));
      return;
    }
    this.#queue.push(job);
    this.#dispatch();
  }

  /** Drops a job without settling it. A running call cannot hear a message, so its worker is replaced. */
  cancel(job: Job): void {
    this.#queue = this.#queue.filter((queued) => queued !== job);
    for (const lane of this.#lanes) {
      if (lane.job !== job) continue;
      this.#remove(lane);
      this.#addLane();
      return;
    }
  }

  close(): void {
    this.#closed = true;
    const unfinished = [...this.#lanes].map(({ job }) => job).concat(this.#queue.splice(0));
    for (const lane of this.#lanes) this.#remove(lane);
    for (const job of unfinished) job?.reject(abortError("The connection was closed."));
  }

  #addLane(): void {
    this.#lanes.add(
      new Lane(this.#spawn, {
        ready: (greeting) => this.#greet(greeting),
        idle: () => this.#dispatch(),
        lost: (lane, error) => this.#recover(lane, error),
      }),
    );
  }

  #remove(lane: Lane): void {
    lane.end();
    this.#lanes.delete(lane);
  }

  /** A worker that never started is not retried until something else happens, which rules out an endless loop. */
  #recover(lane: Lane, error: EigenpickError): void {
    this.#remove(lane);
    if (lane.started) {
      this.#dispatch();
    } else if (this.#lanes.size === 0) {
      this.#refuse(error);
      for (const job of this.#queue.splice(0)) job.reject(error);
    }
  }

  #dispatch(): void {
    while (this.#queue.length > 0) {
      const [job] = this.#queue;
      const idle = [...this.#lanes].filter((lane) => lane.started && !lane.job);
      if (idle.length === 0) break;
      this.#queue.shift();
      (idle.find((lane) => lane.holdsTablesOf(job)) ?? idle[0]).run(job);
    }
    const starting = [...this.#lanes].filter(({ started }) => !started).length;
    for (let i = starting; i < this.#queue.length && this.#lanes.size < this.size; i++) this.#addLane();
  }
}
