import type { FunctionComponent } from "preact";
import type { Notice } from "../../lib/errors.ts";
import type { RemoteEngine } from "../../worker/types.ts";
import type { Attributes } from "./attributes.ts";
import type { Source } from "./source.ts";

export interface Job {
  ep: RemoteEngine;
  source: Source;
  attributes: Attributes;
  /** Aborts when an attribute changes, or the element is removed. */
  signal: AbortSignal;
}

export interface Outcome {
  /** What the library returned, for the page's scripts. */
  result: { warnings: Notice[] };
  View: FunctionComponent<{ heading?: string; height?: number }>;
}

/** One kind of element. */
export interface Figure {
  /** Those of its own, which start a new computation when they change. */
  attributes: string[];
  compute(job: Job): Promise<Outcome>;
}
