// The `eigenpick/elements` entry: importing it defines the custom elements.
import type { KlModel, LdaModel, PcaModel, Ranking, Scatter, Selection } from "../../lib/types/generated.ts";
import { loadSample } from "../../samples/index.ts";
import { defineElements } from "./define.ts";

/** It sends a `result` event when it has computed, or an `error` event; each has its value as `detail`. */
export interface EigenpickElement<Result> extends HTMLElement {
  /** What the library returned; undefined while it computes, and after an error. */
  readonly result: Result | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "eigenpick-projection": EigenpickElement<PcaModel | KlModel | LdaModel>;
    "eigenpick-search": EigenpickElement<Selection>;
    "eigenpick-ranking": EigenpickElement<Ranking>;
    "eigenpick-scatter-matrices": EigenpickElement<Scatter>;
  }
}

defineElements(loadSample);
