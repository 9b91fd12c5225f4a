// Makes a table of a MAT-file: one matrix, and beside it each array that has an entry for every sample.
import { fail, type Notice, notice } from "../../../lib/errors.ts";
import { type Content, tidyText } from "../../layout/column-reader.ts";
import { isAxis } from "../../layout/header.ts";
import { requireTableSize } from "../../limits.ts";
import type { Doubt, ReadOptions, Table } from "../../types.ts";
import { mayNameLabel, namesIdentifier, namesLabel } from "../../vocabulary.ts";
import { failDamaged } from "../refusals.ts";
import { findSheet, sheetChoices } from "../sheets.ts";
import { declaredTable, type Field, numberContent, textContent } from "./fields.ts";
import { type NumberArray, readVariables, type Variable } from "./mat-arrays.ts";

type Matrix = Variable & { numbers: NumberArray };

const leafOf = ({ name }: Variable): string => name.slice(name.lastIndexOf(".") + 1);

const isNamedX = (variable: Variable): boolean => /^(?:x|fea)$/i.test(leafOf(variable));

/** Y, gnd, labels, or the likes of Ytrain and train_y. */
const isNamedY = (variable: Variable): boolean =>
  namesLabel(leafOf(variable)) ||
  /^(?:y|gnd|labels?)(?:_.+|\d+|train|test|cal|val)?$|_(?:y|labels?)$/i.test(leafOf(variable));

const isMatrix = (variable: Variable): variable is Matrix =>
  variable.numbers !== undefined && variable.numbers.rows > 1 && variable.numbers.columns > 1;

/** The lengths along which an array could run beside the samples. */
function lengthsOf(variable: Variable): number[] {
  const { texts, numbers } = variable;
  if (!numbers) return texts ? [texts.length] : [];
  if (!isMatrix(variable)) return [numbers.rows * numbers.columns];
  return isNamedY(variable) ? [numbers.rows, numbers.columns] : [];
}

function columnsOf(array: NumberArray, transpose: boolean): Content[] {
  const [rows, width] = transpose ? [array.columns, array.rows] : [array.rows, array.columns];
  requireTableSize(rows, width);
  const columns = Array.from({ length: width }, () => new Float64Array(rows));
  const infinities = new Map<number, Record<number, string>>();
  array.forEach((i, j, value) => {
    const row = transpose ? j : i;
    const column = transpose ? i : j;
    const isInfinite = Math.abs(value) === Infinity;
    columns[column][row] = isInfinite ? Number.NaN : value;
    if (isInfinite) infinities.set(column, Object.assign(infinities.get(column) ?? {}, { [row]: String(value) }));
  });
  return columns.map((values, j) => numberContent(values, infinities.get(j) ?? {}));
}

/** The class numbers from 1, if each row has a single 1 among zeros. */
function fromIndicators(columns: Content[]): Content | undefined {
  const classes = columns[0].values.map((_, row) => {
    const set = columns.filter(({ values }) => values[row] !== 0);
    return set.length === 1 && set[0].values[row] === 1 ? columns.indexOf(set[0]) + 1 : 0;
  });
  return classes.includes(0) ? undefined : numberContent(classes, {});
}

function toFields({ name, texts = [], numbers }: Variable, rows: number): Field[] {
  if (!numbers) return [{ name, content: textContent(texts.map(tidyText)) }];
  const columns = columnsOf(numbers, numbers.rows !== rows);
  const single = columns.length === 1 ? columns[0] : fromIndicators(columns);
  return single ? [{ name, content: single }] : columns.map((content, j) => ({ name: `${name}${j + 1}`, content }));
}

/** Distinct texts, or an axis such as wavelengths, could name the features. */
function asNames(variable: Variable): string[] | undefined {
  const { texts, numbers } = variable;
  if (texts) return new Set(texts).size === texts.length ? texts : undefined;
  if (!numbers || isMatrix(variable) || isNamedY(variable)) return undefined;
  const values = Array.from(columnsOf(numbers, numbers.rows === 1)[0].values);
  return isAxis(values) ? values.map(String) : undefined;
}

interface Arrangement {
  fields: Field[];
  outcome?: Field;
  isOutcomeAssumed?: boolean;
  transpose: boolean;
  used: Variable[];
}

function besideMatrix(matrix: Matrix, variables: Variable[], wanted?: boolean): Arrangement {
  const others = variables.filter((variable) => variable !== matrix);
  const having = (length: number) => others.filter((variable) => lengthsOf(variable).includes(length));
  const { rows: height, columns: breadth } = matrix.numbers;
  // The outcome's length tells which way the samples run.
  const fitting = [...having(height), ...having(breadth)];
  const outcomes = fitting.filter(fitting.some(isNamedY) ? isNamedY : (variable) => !asNames(variable));
  const counts = outcomes.map((variable) => Math.max(...lengthsOf(variable)));
  const transpose = wanted ?? (!counts.includes(height) && counts.includes(breadth));
  const [rows, width] = transpose ? [breadth, height] : [height, breadth];

  const beside = having(rows);
  const names = having(width).find((variable) => rows !== width && asNames(variable));
  const headings = names && asNames(names);
  const partner = matrix.name.replace(/x|fea/i, (x) => (x.length > 1 ? "gnd" : "y")).toLowerCase();
  const named =
    beside.find((variable) => isNamedY(variable) && variable.name.toLowerCase() === partner) ??
    beside.find(isNamedY) ??
    beside.find((variable) => mayNameLabel(leafOf(variable)));
  let outcome: Field | undefined;
  const extras = beside.flatMap((variable) =>
    toFields(variable, rows).map((field) => {
      const isName = field.content.levels?.length === rows || namesIdentifier(leafOf(variable));
      if (!isName || variable === named) field.role = "outcome";
      if (variable === named) outcome ??= field;
      return field;
    }),
  );
  // A matrix with no outcome beside it may hold its own, so its columns' roles are guessed.
  const role = extras.some(({ role }) => role === "outcome") ? "feature" : undefined;
  const features = columnsOf(matrix.numbers, transpose).map(
    (content, j): Field => ({ name: headings?.[j] ?? "", content, role }),
  );
  const used = [matrix, ...beside, ...(names ? [names] : [])];
  return { fields: features.concat(extras), outcome, isOutcomeAssumed: !named, transpose, used };
}

/** With no matrix, the longest vectors are the columns. */
function sideBySide(variables: Variable[]): Arrangement {
  const rows = variables.flatMap(lengthsOf).reduce((most, length) => Math.max(most, length), 2);
  const used = variables.filter((variable) => lengthsOf(variable).includes(rows));
  if (used.length === 0) {
    fail(
      "unsupported-format",
      "no-matrix",
      "The MAT-file has no real matrix or vector. Save the data as a matrix X and a vector Y, or with writetable.",
    );
  }
  requireTableSize(rows, used.length);
  return { fields: used.flatMap((variable) => toFields(variable, rows)), transpose: false, used };
}

/** X, or else the largest that is not named as an outcome. */
function likeliestMatrix(matrices: Matrix[]): Matrix | undefined {
  const size = ({ numbers }: Matrix) => numbers.rows * numbers.columns;
  const bySize = [...matrices].sort((a, b) => size(b) - size(a));
  return bySize.find(isNamedX) ?? bySize.find((matrix) => !isNamedY(matrix)) ?? bySize[0];
}

function tabulate(variables: Variable[], options: ReadOptions): Table {
  const matrices = variables.filter(isMatrix);
  const matrix = options.sheet === undefined ? likeliestMatrix(matrices) : findSheet(matrices, options.sheet);
  const { used, transpose, ...columns } = matrix
    ? besideMatrix(matrix, variables, options.transpose)
    : sideBySide(variables);

  const doubts: Doubt[] = [];
  const rivals = matrices.filter((rival) => !used.includes(rival) && !isNamedY(rival));
  if (matrix && rivals.length > 0 && options.sheet === undefined) {
    const question = notice(
      "which-matrix",
      'Which matrix holds the features? "{sheet}" was taken, but the file has several.',
      { sheet: matrix.name },
    );
    doubts.push({ ...question, choices: sheetChoices(matrix, rivals) });
  }
  const isScalar = (variable: Variable) => lengthsOf(variable)[0] === 1;
  const unused = variables.filter((variable) => ![...used, ...rivals].includes(variable) && !isScalar(variable));
  const warnings: Notice[] = [];
  if (unused.length > 0) {
    warnings.push(
      notice(
        "unused-arrays",
        "These arrays were left out, as they do not hold a real number or a text for each sample: {names}.",
        {
          names: unused
            .map(({ name }) => name)
            .slice(0, 10)
            .join(", "),
        },
      ),
    );
  }
  const lines = Array.from(columns.fields[0].content.values, (_, row) => row + 1);
  const sheets = matrix && { sheet: matrix.name, sheets: matrices.map(({ name }) => name) };
  const decisions = { format: "mat" as const, header: !matrix, transpose, ...sheets };
  return declaredTable({ ...columns, lines, decisions, warnings, doubts }, options);
}

export function readMat(bytes: Uint8Array, options: ReadOptions): Promise<Table> {
  return readVariables(bytes)
    .then((variables) => tabulate(variables, options))
    .catch((error) => failDamaged("MAT", error));
}
