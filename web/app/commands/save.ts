import { download } from "../../charts/download.ts";
import { baseName } from "../analysis/analysis.ts";
import { analysis, startSaving } from "../analysis/store.ts";
import { chain, stepsAsRun } from "../compute/chain.ts";
import { keptFor } from "../compute/kept.ts";
import { isTuned } from "../compute/tuning.ts";
import { inBackground } from "../files/client.ts";

export const extension = ".eigenpick";

export const downloadAs = (content: Blob, ending: string): void => download(content, baseName(analysis.value) + ending);

/** Saves the steps as they ran, so that a search that was stopped stops there again. */
export async function saveAnalysis(): Promise<void> {
  const current = analysis.value;
  const markSaved = startSaving(current);
  const steps = stepsAsRun(current.steps, chain.value);
  const attached = { ...current.attached, tuning: isTuned(current) ? current.attached.tuning : undefined };
  const kept = keptFor(current.kept, [...steps, ...current.pins.flatMap((pin) => pin.steps)]);
  download(await inBackground("pack", { ...current, steps, attached, kept }), baseName(current) + extension);
  markSaved();
}
