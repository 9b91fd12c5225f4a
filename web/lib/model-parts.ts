// Tests of the form of a saved model's parts. The engine checks that they fit together when it applies them.
import { savedParts } from "./saved-parts.ts";
import { holdsNumbers, isObject } from "./shapes.ts";

type Test = (value: unknown) => boolean;

const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const text: Test = (value) => typeof value === "string";
const number: Test = (value) => typeof value === "number";
const indices = listOf((value) => Number.isInteger(value) && (value as number) >= 0);
const feature: Test = (value) => isObject(value) && text(value.name) && optional(listOf(text))(value.levels);
const matrix: Test = (value) =>
  isObject(value) && holdsNumbers(value.data) && value.data.length === Number(value.rows) * Number(value.columns);

const forms = {
  features: listOf(feature),
  texts: listOf(text),
  indices,
  numbers: holdsNumbers,
  matrix,
  number,
  objects: listOf(isObject),
  optionalObject: optional(isObject),
};

export const modelParts = new Map<unknown, Record<string, Test>>(
  Object.entries(savedParts).map(([kind, parts]) => {
    const tests = Object.entries(parts).map(([part, form]) => [part, forms[form]]);
    return [kind, { ...Object.fromEntries(tests), options: optional(isObject) }];
  }),
);

/** A recipe is a set of options and is saved whole. These are those that every recipe has. */
export const recipeParts: Record<string, Test> = { sensors: listOf(text), features: listOf(text), correction: text };
