import { elementClass } from "./element.tsx";
import { projection } from "./projection.tsx";
import { ranking } from "./ranking.tsx";
import { scatterMatrices } from "./scatterMatrices.tsx";
import { search } from "./search.tsx";
import type { SampleLoader } from "./source.ts";

const figures = {
  "eigenpick-projection": projection,
  "eigenpick-search": search,
  "eigenpick-ranking": ranking,
  "eigenpick-scatter-matrices": scatterMatrices,
};

/** Does nothing where there is no page, as in server-side rendering, or where the script has already run. */
export function defineElements(loadSample: SampleLoader): void {
  if (!globalThis.customElements) return;
  for (const [tag, figure] of Object.entries(figures)) {
    if (!customElements.get(tag)) customElements.define(tag, elementClass(figure, loadSample));
  }
}
