// What the formats share that declare their columns. They need no layout, and their roles need no guess.
import { type Notice, notice } from "../../../lib/errors.ts";
import { sortLabels } from "../../../lib/labels.ts";
import { countDistinct, isWhole } from "../../cells.ts";
import { type Content, tidyText } from "../../layout/column-reader.ts";
import { failEmpty, nameColumns, withRoles } from "../../layout/grid.ts";
import { requireCellLength } from "../../limits.ts";
import { isMissingNumber, parseNumber } from "../../numbers.ts";
import type { Cells, Choice, Decisions, Doubt, ReadOptions, Role, Table } from "../../types.ts";

export interface Field {
  /** "" if the file gives none. */
  name: string;
  content: Content;
  /** Absent where the format leaves it to the guess. An outcome is a label or a target, as its values say. */
  role?: Role | "outcome";
}

export interface Declaration {
  fields: Field[];
  lines: number[];
  decisions: Pick<Decisions, "format"> & Partial<Decisions>;
  /** The outcome is one only by custom, and may be a feature. */
  isOutcomeAssumed?: boolean;
  /** Among several outcomes, the one to take. Default: the first. */
  outcome?: Field;
  warnings?: Notice[];
  doubts?: Doubt[];
}

/** Collects a column whose kind is known. A cell that is never set is 0, or the first of `levels`. */
export class FieldReader {
  private readonly values: Float64Array;
  private readonly codes?: Map<string, number>;
  private readonly written: Record<number, string> = {};

  /** Without `levels` it holds numbers. */
  constructor(rows: number, levels?: string[]) {
    this.values = new Float64Array(rows);
    this.codes = levels && new Map([...new Set(levels)].map((level, code) => [level, code]));
  }

  /** Null is missing. */
  set(row: number, text: string | null, line: number): void {
    const { values, codes } = this;
    requireCellLength(text ?? "", line);
    if (text === null) {
      values[row] = Number.NaN;
    } else if (codes) {
      if (!codes.has(text)) codes.set(text, codes.size);
      values[row] = codes.get(text) as number;
    } else {
      values[row] = parseNumber(text, ".");
      if (Number.isNaN(values[row]) && !isMissingNumber(text)) this.written[row] = text;
    }
  }

  finish(): Content {
    if (!this.codes) return numberContent(this.values, this.written);
    const texts = [...this.codes.keys()].map(tidyText);
    return textContent(Array.from(this.values, (code) => texts[code]));
  }
}

/** `written` has, by row, what stands in place of a number. */
export function numberContent(values: Float64Array, written: Record<number, string>): Content {
  const strays = Object.keys(written).map(Number);
  let gaps = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) gaps++;
  return { values, missing: gaps - strays.length, ...(strays.length > 0 && { written, strays }) };
}

/** An empty text is missing. */
export function textContent(texts: (string | undefined)[]): Content {
  const present = texts.filter((text): text is string => Boolean(text));
  const levels = sortLabels(new Set(present));
  const places = new Map(levels.map((level, place) => [level, place]));
  const values = Float64Array.from(texts, (text) => places.get(text ?? "") ?? Number.NaN);
  return { values, levels, missing: texts.length - present.length };
}

const FEW_CLASSES = 20;

type OutcomeRole = "label" | "target";

/** The roles that an outcome's values allow, the likelier first. Many whole numbers are classes if they number them. */
function outcomeRoles(column: Cells): OutcomeRole[] {
  if (column.declared === "label" || column.declared === "target") return [column.declared];
  const count = countDistinct(column);
  if (column.levels || count <= 2) return ["label"];
  if (!isWhole(column)) return ["target"];
  const numbersClasses = !column.values.some((value) => value < 0 || value > count);
  if (2 * count > column.values.length) return numbersClasses ? ["label", "target"] : ["target", "label"];
  return count <= FEW_CLASSES || numbersClasses ? ["label"] : ["target", "label"];
}

const MOST_CHOICES = 12;

/** Gives the first outcome its role, and leaves the others out. Returns the doubt, if there is a choice. */
function settleOutcome(outcomes: Cells[], isAssumed: boolean): Doubt[] {
  const [first] = outcomes;
  const readings = outcomes
    .slice(0, MOST_CHOICES)
    .flatMap((column) => outcomeRoles(column).map((role) => ({ column: column.name, role })));
  for (const column of outcomes) column.declared = column === first ? readings[0].role : "ignored";
  const choices = readings.map(
    ({ column, role }, i): Choice => ({
      ...(role === "label"
        ? notice("outcome-classes", '"{column}", as classes', { column })
        : notice("outcome-quantity", '"{column}", as a quantity', { column })),
      taken: i === 0,
      roles: { [role]: column, ...(column !== first.name && { roles: { [first.name]: "ignored" } }) },
    }),
  );
  if (first && isAssumed) {
    const none = notice("outcome-none", 'Nothing: "{column}" is a feature', { column: first.name });
    choices.push({ ...none, taken: false, roles: { label: null, target: null } });
  }
  if (choices.length < 2) return [];
  const columns = [...new Set(readings.map(({ column }) => column))];
  return [
    {
      ...notice("which-outcome", 'What is to be predicted? "{column}" was taken, but the file leaves it open.', {
        column: first.name,
      }),
      choices,
      columns,
    },
  ];
}

export function declaredTable(declaration: Declaration, options: ReadOptions): Table {
  const { fields, lines, isOutcomeAssumed = false, outcome, warnings = [], doubts = [] } = declaration;
  const names = fields.map(({ name }) => name);
  const cells = nameColumns({ names, contents: fields.map(({ content }) => content), lines }, 1, warnings);
  if (!cells[0]?.values.length) failEmpty();
  const outcomes: Cells[] = [];
  for (const [j, column] of cells.entries()) {
    const { role } = fields[j];
    if (role && role !== "outcome") column.declared = role;
    if (fields[j] === outcome) outcomes.unshift(column);
    else if (role === "outcome" || role === "label" || role === "target") outcomes.push(column);
  }
  const decisions: Decisions = {
    decimal: ".",
    header: true,
    transpose: false,
    totals: "keep",
    skipped: [],
    ...declaration.decisions,
  };
  const rows = cells[0].values.length;
  const open = [...doubts, ...settleOutcome(outcomes, isOutcomeAssumed)];
  return withRoles({ name: options.name ?? "", rows, lines, decisions, warnings, doubts: open }, cells, options);
}

export const unusedWeights = (): Notice => notice("unused-weights", "The file weights its rows. Here all count alike.");
