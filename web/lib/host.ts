// What cpp/bindings calls back for: checks of shape, and packing so that bulk data crosses in one copy.
import { describe, fail, failType } from "./errors.ts";
import { encodeLabels } from "./labels.ts";
import { copyMatrix, matrixShape, toList } from "./matrix.ts";
import { holdsNumbers, isList, isObject } from "./shapes.ts";
import type { Dataset, Feature } from "./types/data.ts";

export function isDataset(value: unknown): value is Dataset {
  return isObject(value) && "x" in value;
}

function encodeGroups(groups: unknown): Int32Array {
  const { codes } = encodeLabels(groups, "groups");
  const row = codes.indexOf(-1);
  if (row >= 0) fail("invalid-data", "missing-group", "Row {row} has no group. Give every row one.", { row });
  return codes;
}

function encodeDataset(value: unknown): object {
  if (!isDataset(value)) {
    if (!Array.isArray(value) && !(isObject(value) && "data" in value)) {
      failType("invalid-data", "data", "a dataset or a matrix", value);
    }
    return { x: value };
  }
  const { x, target, schema, labels, groups } = value;
  const { codes, classes } = labels == null ? { codes: undefined, classes: undefined } : encodeLabels(labels);
  return { x, target, schema, classes, labels: codes, groups: groups == null ? undefined : encodeGroups(groups) };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** UTF-8, each string ended by a zero byte; undefined for anything but a list of strings that hold none. */
function packStrings(value: unknown): Uint8Array | undefined {
  if (!Array.isArray(value)) return undefined;
  for (const text of value) if (typeof text !== "string" || text.includes("\0")) return undefined;
  return encoder.encode(value.length ? `${value.join("\0")}\0` : "");
}

function packSchema(value: unknown): object | undefined {
  if (!Array.isArray(value)) return undefined;
  const categories: number[] = [];
  for (let j = 0; j < value.length; j++) {
    if (typeof value[j]?.name !== "string") return undefined;
    if (value[j].levels) categories.push(j);
  }
  const features: Feature[] = value;
  const groups = features.some(({ group }) => group) ? features.map(({ group }) => group ?? "") : [];
  return { names: features.map(({ name }) => name), groups, categories };
}

/** A method as `{ name, ...options }`, from any of the ways to write one. */
function toMethod(value: unknown): object {
  if (typeof value === "function") return { name: "custom", evaluate: value };
  if (!isObject(value)) return { name: value };
  return "evaluate" in value ? { name: "custom", ...value } : value;
}

function unknownKey(options: Record<string, unknown>, names: string, named: boolean): string | undefined {
  const known = names.split(", ");
  return Object.keys(options).find(
    (key) => options[key] !== undefined && !known.includes(key) && !(named && (key === "name" || key === "traits")),
  );
}

export const host = {
  copyMatrix,
  describe,
  encodeDataset,
  holdsNumbers,
  isList,
  isObject,
  matrixShape,
  packSchema,
  packStrings,
  toFeatures: (names: string[]): Feature[] => names.map((name) => ({ name })),
  toList,
  toMethod,
  unknownKey,
  unpackStrings: (bytes: Uint8Array): string[] => decoder.decode(bytes).split("\0").slice(0, -1),
};
