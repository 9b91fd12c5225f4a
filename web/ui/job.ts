// Results on demand. A job belongs to its input and its options, so it can never stand for any others: that is why
// nothing stale is shown. It runs while something on the page reads its state, and is called off when nothing does.
import { type Signal, signal } from "@preact/signals";
import type { CostEstimate } from "../lib/index.ts";

export type Cost = Pick<CostEstimate, "seconds"> & Partial<Pick<CostEstimate, "evaluations" | "certainty">>;

export type State<T> =
  | { status: "running"; fraction?: number; bestScore?: number; cost?: Cost }
  | { status: "asking"; cost: Cost; proceed: () => void }
  | { status: "stopped" }
  | { status: "failed"; error: unknown }
  | { status: "done"; value: T };

export interface Control {
  /** Fires on Stop. Work that resolves all the same has kept its best so far. */
  signal: AbortSignal;
  /** False once nothing on the page waits for this run, which fires `signal` too. */
  isWanted(): boolean;
  progress(fraction: number, bestScore?: number): void;
  /** Resolves at once for a short run, and for a long one when the user agrees to it. */
  allow(cost: Cost): Promise<void>;
}

export const isLong = ({ seconds }: Cost): boolean => seconds > 20;

const idleJobsKept = 8;

export class Job<T> {
  readonly state: Signal<State<T>>;
  readonly #work: (control: Control) => Promise<T>;
  readonly #forget: () => void;
  #run?: AbortController;
  #settling?: ReturnType<typeof setTimeout>;

  /** Those that nothing reads, oldest first. */
  static readonly #idle = new Set<Job<unknown>>();

  constructor(work: (control: Control) => Promise<T>, forget: () => void) {
    this.#work = work;
    this.#forget = forget;
    // A redraw lets go of a job and takes it up again, so only act on what is still true afterwards.
    const settle = (act: () => void, delay: number) => (): void => {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(act, delay);
    };
    this.state = signal<State<T>>(
      { status: "running" },
      { watched: settle(() => this.#resume(), 0), unwatched: settle(() => this.#rest(), 50) },
    );
  }

  get value(): T | undefined {
    const state = this.state.value;
    return state.status === "done" ? state.value : undefined;
  }

  stop(): void {
    this.#run?.abort();
  }

  async start(): Promise<void> {
    const run = new AbortController();
    this.#run = run;
    let cost: Cost | undefined;
    const report = (state: State<T>): void => {
      if (this.#run === run) this.state.value = state;
    };
    report({ status: "running" });
    try {
      const value = await this.#work({
        signal: run.signal,
        isWanted: () => this.#run === run,
        progress: (fraction, bestScore) => report({ status: "running", fraction, bestScore, cost }),
        allow: async (asked) => {
          cost = asked;
          if (isLong(asked)) await new Promise<void>((proceed) => report({ status: "asking", cost: asked, proceed }));
          report({ status: "running", cost });
        },
      });
      report({ status: "done", value });
    } catch (error) {
      report(run.signal.aborted ? { status: "stopped" } : { status: "failed", error });
    }
  }

  #resume(): void {
    Job.#idle.delete(this);
    if (!this.#run) this.start();
  }

  #rest(): void {
    if (this.state.peek().status !== "done") {
      this.stop();
      this.#run = undefined;
      this.state.value = { status: "running" };
    }
    Job.#idle.add(this);
    for (const oldest of [...Job.#idle].slice(0, -idleJobsKept)) {
      Job.#idle.delete(oldest);
      oldest.#forget();
    }
  }
}

const jobs = new WeakMap<object, Map<string, Job<unknown>>>();

/** The one job for this input and key. `key` is JSON, and with `input` must determine all that `work` does. */
export function job<T>(input: object, key: unknown[], work: (control: Control) => Promise<T>): Job<T> {
  const known = jobs.get(input) ?? new Map<string, Job<unknown>>();
  jobs.set(input, known);
  const name = JSON.stringify(key);
  if (!known.has(name)) known.set(name, new Job(work, () => known.delete(name)));
  return known.get(name) as Job<T>;
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/** Stands for a second input in a job's key. */
export function identity(input: object): number {
  if (!identities.has(input)) identities.set(input, ++lastIdentity);
  return identities.get(input) as number;
}

/** Runs a job for a command, rather than for the page. */
export function outcomeOf<T>({ state }: Job<T>): Promise<T> {
  let release = (): void => {};
  return new Promise<T>((resolve, reject) => {
    release = state.subscribe((now) => {
      if (now.status === "done") resolve(now.value);
      else if (now.status === "asking") now.proceed();
      else if (now.status !== "running")
        reject(now.status === "failed" ? now.error : new DOMException("Stopped.", "AbortError"));
    });
  }).finally(() => release());
}
