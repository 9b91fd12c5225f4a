// Finds what marks the replicates of one subject.
import { type Notice, notice } from "../../lib/errors.ts";
import { countDistinct, isWhole } from "../cells.ts";
import type { Cells, Column, DatasetOptions, Doubt, NamePart, Table } from "../types.ts";
import { isDate, namesBatch, namesGroup } from "../vocabulary.ts";
import { countCopies } from "./copies.ts";
import { cutName, nameParts } from "./names.ts";
import { remembered } from "./remember.ts";
import { type Assignment, measuredColumns, namingColumn, type Outcome } from "./roles.ts";

export interface Grouping<Group = NonNullable<DatasetOptions["group"]>> {
  group: Group;
  why: Notice;
  /** Of groups; 0 if they do not fit the outcome. */
  count: number;
}

/** A name that ends in a short count or in one letter, as "S01_2" and "S01b" do. */
const NUMBERED = /(?:\D\d{1,3}|[^\p{L}]\p{L})\)?$/u;
/** A column that is not named as an identifier needs this many values, and as many repeats, to pass for one. */
const LEAST_SUBJECTS = 8;
/** Of a long table's names, this many show their form. */
const MOST_NAMES = 2000;

/** The count of distinct keys, if some repeat, each has one outcome, and each class has several of them; else 0. */
export function countSubjects(keys: ArrayLike<unknown>, { values, isLabel }: Omit<Outcome, "name">): number {
  const outcomes = new Map<unknown, number>();
  for (let row = 0; row < values.length; row++) {
    const known = outcomes.get(keys[row]);
    if (known === undefined || Number.isNaN(known)) outcomes.set(keys[row], values[row]);
    else if (known !== values[row] && !Number.isNaN(values[row])) return 0;
  }
  if (outcomes.size === values.length) return 0;
  const sizes = new Map<number, number>();
  for (const value of outcomes.values()) if (!Number.isNaN(value)) sizes.set(value, (sizes.get(value) ?? 0) + 1);
  const areSeveral = isLabel ? [...sizes.values()].every((size) => size > 1) : sizes.size > 3;
  return sizes.size > 1 && areSeveral ? outcomes.size : 0;
}

export const marksSubjects = (column: Cells, outcome: Outcome): boolean =>
  column.missing === 0 && isWhole(column) && countSubjects(column.values, outcome) > 0;

/** The ways to cut a replicate's mark off names: "S01_2" and "S01_left" lose their end, and beside "S01" so does "S01b". */
export function stemParts(names: string[]): NamePart[] {
  if (names.length === 0 || isDate(names[0])) return [];
  const parts = names.slice(0, MOST_NAMES).map(nameParts);
  const lengths = parts.map(({ length }) => length);
  const fewest = Math.min(...lengths);
  const ends = new Set(parts.map((own) => own.at(-1))).size;
  const hasMarks = 2 * ends <= parts.length || names.slice(0, MOST_NAMES).every((name) => NUMBERED.test(name));
  const areCounts = fewest > 0 && parts.every((own) => /\d/.test(own[fewest - 1]));
  const ways = [
    ...(fewest > 1 && hasMarks ? [{ end: -1 }] : []),
    ...(areCounts && Math.max(...lengths) > fewest ? [{ end: fewest }] : []),
  ];
  // Names such as s1 … s900 have one stem, and need not all be cut to show it.
  const ofBothEnds = [...names.slice(0, MOST_NAMES / 2), ...names.slice(-MOST_NAMES / 2)];
  return ways.filter((way) => new Set(ofBothEnds.map((name) => cutName(name, way))).size > 1);
}

export const groupByColumn = (column: string, count: number): Grouping<string> => ({
  group: column,
  count,
  why: notice("grouped-by-column", 'Samples that share "{column}" are kept together as replicates: {count} groups.', {
    column,
    count,
  }),
});

export const groupByStem = (part: NamePart, name: string, count: number): Grouping<NamePart> => ({
  group: part,
  count,
  why: notice(
    "grouped-by-name",
    'Samples whose names start alike, as "{stem}" in "{name}", are kept together as replicates: {count} groups.',
    { stem: cutName(name, part) ?? "", name, count },
  ),
});

/** Of the groupings that fit, the one that keeps the most replicates together. */
export const coarsest = <Group>(groupings: Grouping<Group>[]): Grouping<Group> | undefined =>
  groupings.filter(({ count }) => count > 0).sort((a, b) => a.count - b.count)[0];

const fittingStems = remembered(([{ name, levels = [], values }, outcome]: [Column, Outcome]): Grouping[] =>
  stemParts(levels).map((part) => {
    const stems = levels.map((level) => cutName(level, part));
    const keys = Array.from(values, (code) => stems[code]);
    return groupByStem({ column: name, ...part }, levels[0], stems.includes(null) ? 0 : countSubjects(keys, outcome));
  }),
);

function* fittingGroupings(table: Table, assignment: Assignment, outcome: Outcome): Generator<Grouping> {
  const { roles, stated } = assignment;
  for (let j = 0; j < roles.length; j++) {
    if (roles[j] !== "identifier" && roles[j] !== "category") continue;
    const column = table.columns[j];
    const { name, levels, values, missing, reason } = column;
    const isSubject = (count: number) => Math.min(count, table.rows - count) >= LEAST_SUBJECTS;
    const isCandidate =
      roles[j] === "identifier"
        ? reason.reason !== "row-number" && levels?.length !== table.rows
        : outcome.isLabel && !stated.has(j) && isSubject(levels?.length ?? 0);
    const count = isCandidate && missing === 0 && !column.strays ? countSubjects(values, outcome) : 0;
    // The only feature is not an identifier.
    if (count > 0 && (roles[j] === "identifier" || measuredColumns(table, roles).length > 2)) {
      yield groupByColumn(name, count);
    }
  }
  const names = namingColumn(table, roles);
  if (names?.missing === 0) yield* fittingStems([names, outcome]);
}

/** The groups that `toDataset` makes by itself. */
export function findGrouping(table: Table, assignment: Assignment): Grouping | undefined {
  const { roles, outcome } = assignment;
  if (!outcome) return undefined;
  const best = coarsest([...fittingGroupings(table, assignment, outcome)]);
  if (best) return best;
  const measured = measuredColumns(table, roles);
  const count = measured.length > 0 ? countCopies(measured) : 0;
  if (count === 0) return undefined;
  const why = notice("grouped-copies", "{count} rows are exact copies of others, and are kept together with them.", {
    count,
  });
  return { group: { copies: true }, why, count: table.rows - count };
}

function repeats(column: Column, rows: number): boolean {
  if (column.role !== "identifier" || column.reason.reason === "row-number") return false;
  const distinct = countDistinct(column);
  return distinct > 1 && distinct < rows - column.missing;
}

/** What seems to mark replicates, whatever the label: an identifier that repeats, or names that differ only at their end. */
export function suggestGroup(table: Table): string | NamePart | undefined {
  const { columns, rows } = table;
  const label = columns.find(({ role }) => role === "label");
  const repeating = columns.filter((column) => repeats(column, rows));
  const chosen = repeating.find(({ name }) => namesGroup(name)) ?? repeating[0];
  if (chosen) return chosen.name;

  const names = namingColumn(
    table,
    columns.map(({ role }) => role),
  );
  if (!names?.levels || names.missing > 0 || !names.levels.every((name) => NUMBERED.test(name))) return undefined;
  if (!stemParts(names.levels).some(({ end }) => end === -1)) return undefined;
  const stems = new Set(names.levels.map((name) => cutName(name, { end: -1 })));
  if (stems.has(null) || stems.size > 0.8 * rows) return undefined;
  // Stems as few as the classes are the classes.
  const areSubjects = label ? stems.size > countDistinct(label) : [...stems].every((stem) => /\d/.test(stem ?? ""));
  return areSubjects ? { column: names.name, end: -1 } : undefined;
}

/** Asks about what looks like many replicates but does not fit the outcome, as when a subject has two labels. */
export function doubtReplicates(
  { suggestedGroup: group, columns, rows }: Table,
  { roles, outcome }: Assignment,
  taken: DatasetOptions["group"],
): Doubt[] {
  const name = typeof group === "string" ? group : group?.column;
  const position = columns.findIndex((column) => column.name === name);
  if (!outcome || roles[position] !== "identifier") return [];
  const column = columns[position];
  const looksLikeSubjects =
    typeof group === "object"
      ? column.levels?.every((level) => /\d/.test(cutName(level, group) ?? ""))
      : !namesBatch(column.name) && column.missing === 0 && countDistinct(column) <= 0.8 * rows;
  if (!looksLikeSubjects) return [];
  const question = notice(
    "replicates-or-samples",
    'By "{column}", several rows seem to come from one subject. Unless they are kept together, validation may flatter. Do they?',
    { column: column.name },
  );
  const choices = [
    { ...notice("rows-apart", "No, each row stands alone"), taken: true, roles: { group: taken } },
    { ...notice("rows-together", "Yes, group them"), taken: false, roles: { group } },
  ];
  return [{ ...question, columns: [column.name], choices }];
}
