// What a saved model of each kind holds: the EIGENPICK_FIELDS of its C++ struct, each with a test of its form.
// The engine checks that the parts fit together when it applies them.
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

const common = { schema: listOf(feature), outputNames: listOf(text), options: optional(isObject) };
const projection = { ...common, axes: matrix, center: holdsNumbers, scale: holdsNumbers, scoreScale: holdsNumbers };
const subset = { ...common, features: indices };
const preparation = { ...common, columns: indices };

export const modelParts = new Map<unknown, Record<string, Test>>(
  Object.entries({
    pca: projection,
    kl: projection,
    lda: projection,
    rank: subset,
    select: subset,
    impute: { ...preparation, fills: holdsNumbers },
    "one-hot": preparation,
    scale: { ...preparation, center: holdsNumbers, scale: holdsNumbers },
    log: { ...preparation, offset: number, base: number },
    snv: preparation,
    pipeline: { ...common, steps: listOf(isObject), predictor: optional(isObject) },
  }),
);

/** A recipe is a set of options and is saved whole. These are those that every recipe has. */
export const recipeParts: Record<string, Test> = { sensors: listOf(text), features: listOf(text), correction: text };
