import { encodeLabels } from "../lib/labels.ts";
import type { Label } from "../lib/types/data.ts";
import type { Translate } from "../locale/language.ts";
import type { Ink } from "./theme/palette.ts";

export interface Classes {
  /** In the engine's order, and then the unlabelled rows if there are any. */
  entries: { name: string; ink: Ink }[];
  /** Each row's index into `entries`. */
  codes: Int32Array;
}

/** Sorts rows into classes. `order` comes first, so that a class has one colour in every chart. */
export function toClasses(labels: ArrayLike<Label | null>, order: readonly Label[] | undefined, t: Translate): Classes {
  const { classes, codes } = encodeLabels(labels);
  const names = [...new Set([...(order ?? []), ...classes].map(String))];
  const places = new Map(names.map((name, place) => [name, place]));
  const renumbered = classes.map((label) => places.get(String(label)) as number);
  const entries = names.map((name, ink): Classes["entries"][number] => ({ name, ink }));
  if (codes.includes(-1)) entries.push({ name: t("unlabelled", "无标签"), ink: "line" });
  for (let row = 0; row < codes.length; row++) codes[row] = codes[row] < 0 ? names.length : renumbered[codes[row]];
  return { entries, codes };
}

export const oneClass = (rows: number): Classes => ({ entries: [{ name: "", ink: 0 }], codes: new Int32Array(rows) });
