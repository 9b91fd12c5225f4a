import { download } from "../../charts/download.ts";
import { baseName, otherChains } from "../analysis/analysis.ts";
import { analysis, startSaving } from "../analysis/store.ts";
import { chain, stepsAsRun } from "../compute/chain.ts";
import { keptFor } from "../compute/kept.ts";
import { isTuned } from "../compute/tuning.ts";
import { inBackground } from "../files/client.ts";
import { resolve } from "./resolved.ts";

export const extension = ".eigenpick";

export const downloadAs = (content: Blob, ending: string): void => download(content, baseName(analysis.value) + ending);

/** Saves the steps as they ran, so that a search that was stopped stops there again. */
export async function saveAnalysis(): Promise<void> {
  const current = analysis.value;
  const markSaved = startSaving(current);
  const steps = stepsAsRun(current.steps, chain.value);
  const kept = keptFor(current.kept, [...steps, ...otherChains(current).flat()]);
  const isTested = [current, ...current.pins].some(({ validation }) => validation.test);
  const attached = {
    ...current.attached,
    ...(!isTuned(current) && { tuning: undefined }),
    ...(!isTested && { test: undefined }),
  };
  const saved = await resolve({ ...current, steps, attached, kept });
  download(await inBackground("pack", saved), baseName(current) + extension);
  markSaved();
}
