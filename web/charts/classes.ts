import { createContext } from "preact";
import { encodeLabels } from "../lib/labels.ts";
import type { Label } from "../lib/types/data.ts";
import type { Translate } from "../locale/language.ts";
import { distinctColors, type Ink } from "./theme/palette.ts";

/** Every class of the table, so that each keeps its colour while others are left out. */
export const AllClasses = createContext<readonly Label[]>([]);

/** Each class's place among `all`, unless that would give two of them one colour. */
export function classInks(classes: readonly Label[], all: readonly Label[]): number[] {
  const known = all.length <= distinctColors ? all.map(String) : [];
  const places = classes.map((label) => known.indexOf(String(label)));
  return places.includes(-1) ? [...classes.keys()] : places;
}

export interface Classes {
  /** In the engine's order, and then the unlabelled rows if there are any. */
  entries: { name: string; ink: Ink }[];
  /** Each row's index into `entries`. */
  codes: Int32Array;
}

export function toClasses(labels: ArrayLike<Label | null>, all: readonly Label[], t: Translate): Classes {
  const { classes, codes } = encodeLabels(labels);
  const entries: Classes["entries"] = classInks(classes, all).map((ink, code) => ({
    name: String(classes[code]),
    ink,
  }));
  if (codes.includes(-1)) entries.push({ name: t("unlabelled", "无标签"), ink: "line" });
  return { entries, codes: codes.map((code) => (code < 0 ? classes.length : code)) };
}

export const oneClass = (rows: number): Classes => ({ entries: [{ name: "", ink: 0 }], codes: new Int32Array(rows) });
