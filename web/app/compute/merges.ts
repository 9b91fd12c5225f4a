// Classes that count as one. The file's own classes stay as they are, for the filters.
import type { Label } from "../../lib/index.ts";
import type { Merge } from "../analysis/analysis.ts";
import type { Samples } from "../files/samples.ts";
import { lastMade } from "./last-made.ts";

/** Each merged class with its new name. */
export const renamings = (merges: Merge[]): [string, string][] =>
  merges.flatMap(({ name, classes }) => classes.map((label): [string, string] => [label, name]));

export function withMerges(samples: Samples, merges: Merge[]): Samples {
  const { data, classes } = samples;
  if (!data.labels || merges.length === 0) return samples;
  return lastMade(samples, "merged", merges, () => {
    const names = new Map(renamings(merges));
    const rename = (label: Label): string => names.get(String(label)) ?? String(label);
    const labels = Array.from(data.labels ?? [], (label) => (label === null ? null : rename(label)));
    const mergedClasses = [...new Set(classes.filter(({ size }) => size > 0).map(({ label }) => rename(label)))];
    return { ...samples, data: { ...data, labels }, mergedClasses };
  });
}
