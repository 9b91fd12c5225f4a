import { parseTable } from "../../../data/formats/text.ts";
import { toRecordings } from "../../../data/recordings/join.ts";
import type { Correction, ExtractOptions } from "../../../lib/index.ts";
import { type Phrase, t } from "../../../locale/index.ts";
import { exposure, simulateRecordings } from "../../../samples/enose.ts";
import { kept } from "../../parts/kept.ts";

export const recordings = toRecordings(simulateRecordings().map(({ name, source }) => parseTable(source, { name })));

const vapours: Record<string, Phrase> = {
  ethanol: ["ethanol", "乙醇"],
  methanol: ["methanol", "甲醇"],
  acetone: ["acetone", "丙酮"],
  ammonia: ["ammonia", "氨气"],
};

/** Each recording's vapour, in the reader's language. */
export const vapourNames = (): string[] => Array.from(recordings.labels ?? [], (label) => t(vapours[String(label)]));

export const corrections: Correction[] = ["none", "difference", "relative"];

/** The first experiment's choice, which the later ones follow. */
export const correction = kept<Correction>("correction", "relative");

export const recipe = (): ExtractOptions => ({ correction: correction.value, baseline: { to: exposure.from } });

export const signalName = (): string =>
  ({ none: "x (V)", difference: "x − x₀ (V)" })[correction.value as string] ?? "(x − x₀) / x₀";
