import { failType } from "./errors.ts";
import { isList } from "./shapes.ts";
import type { Label } from "./types/data.ts";

const readsAsNumber = (label: Label): boolean => String(label).trim() !== "" && !Number.isNaN(Number(label));

function byCodePoint(a: Label, b: Label): number {
  const [left, right] = [String(a), String(b)];
  let i = 0;
  while (i < left.length && left[i] === right[i]) i++;
  return (left.codePointAt(i) ?? -1) - (right.codePointAt(i) ?? -1);
}

/** Classes in the order that results use: by value when all read as numbers, else by code point. */
export function sortLabels<T extends Label>(labels: Iterable<T>): T[] {
  const list = [...labels];
  return list.sort(list.every(readsAsNumber) ? (a, b) => Number(a) - Number(b) || byCodePoint(a, b) : byCodePoint);
}

/** The sorted classes, and each row's index into them; −1 for null and NaN. The number 1 and "1" are one class. */
export function encodeLabels(labels: unknown, name = "labels"): { classes: Label[]; codes: Int32Array } {
  if (!isList(labels)) failType("invalid-data", name, "a list", labels);
  const codes = new Int32Array(labels.length);
  const seen = new Map<Label, number>();
  for (let i = 0; i < labels.length; i++) {
    const label = labels[i];
    if (label === null || label === undefined || Number.isNaN(label)) {
      codes[i] = -1;
      continue;
    }
    if (typeof label !== "string" && typeof label !== "number") {
      failType("invalid-data", `${name}[${i}]`, "text or a number", label);
    }
    codes[i] = seen.get(label) ?? seen.set(label, seen.size).size - 1;
  }
  const classes = sortLabels(new Map([...seen.keys()].map((label) => [String(label), label])).values());
  const places = new Map(classes.map((label, place) => [String(label), place]));
  const renumbered = [...seen.keys()].map((label) => places.get(String(label)) as number);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) codes[i] = renumbered[codes[i]];
  return { classes, codes };
}
