// Edits to the roles of a table's columns, and to its rows.
import { cellText } from "../../data/cells.ts";
import { applyChoice } from "../../data/doubts.ts";
import { parseNumber } from "../../data/numbers.ts";
import { cutName, nameParts } from "../../data/roles/names.ts";
import type {
  Choice as Answer,
  Copies,
  DatasetOptions,
  NamePart,
  RecordingOptions,
  Role,
  Table,
} from "../../data/types.ts";
import { fail } from "../../lib/errors.ts";
import { t } from "../../locale/index.ts";
import type { Choice } from "../../ui/fields.tsx";
import { type Filter, isSame, type Purpose, type RowKey } from "../analysis/analysis.ts";
import { analysis, edit, editAttached, editPart } from "../analysis/store.ts";
import { keyOf } from "../compute/row-keys.ts";
import { columnWithRole, recordings, samples, source, table } from "../compute/source.ts";
import type { Samples } from "../files/samples.ts";

/** The roles that one column at most can have. */
const singleRoles = ["label", "target", "group"] as const;
export type SingleRole = (typeof singleRoles)[number];

const isSingle = (role: Role): role is SingleRole => singleRoles.includes(role as SingleRole);

/** The choices with nothing said of this column. */
function without(column: unknown): DatasetOptions {
  const { roles = {}, ...options } = analysis.value.roles;
  for (const role of singleRoles) if (columnWithRole(role) === column) options[role] = null;
  return { ...options, roles: Object.fromEntries(Object.entries(roles).filter(([name]) => name !== column)) };
}

/** A label and a target exclude each other. */
const assigned = (role: SingleRole, value: string | NamePart | Copies | null) => ({
  ...(role !== "group" && value !== null && { label: null, target: null }),
  [role]: value,
});

/** Classes that were left out stay out under another label: by a rule on their column, or else one by one. */
function filterUnder(label: unknown): Filter {
  const { filter } = analysis.value;
  if (!samples.value && !columnWithRole("label")) return filter;
  const [column, leftOut] = [columnWithRole("label"), samples.value?.ofClassesLeftOut ?? []];
  const { classes } = filter;
  const rule = { column: column ?? "", without: classes };
  const cells = table.value?.columns.find(({ name }) => name === column);
  const isSpelled = cells && leftOut.every((row) => classes.includes(cellText(cells, row) ?? ""));
  const rules = isSpelled && classes.length > 0 ? [...filter.rules, rule] : filter.rules;
  const own = rules.filter(({ column, without }) => column === label && without);
  return {
    rows: isSpelled ? filter.rows : [...filter.rows, ...leftOut.map(rowKey)],
    classes: own.flatMap(({ without = [] }) => without),
    rules: rules.filter((rule) => !own.includes(rule)),
  };
}

function editRoles(
  part: "roles" | "recordings",
  options: DatasetOptions | RecordingOptions,
  read = analysis.value.read,
): void {
  const { filter, [part]: before } = analysis.value;
  const label = part === "roles" ? options.label : undefined;
  edit({ read, [part]: options, filter: isSame(options.label, before.label) ? filter : filterUnder(label) });
}

export function answerDoubt(answer: Answer, purpose?: Purpose): void {
  const { read, roles } = applyChoice((purpose ? analysis.value.attached[purpose] : analysis.value) ?? {}, answer);
  if (purpose) editAttached(purpose, { read, roles });
  else editRoles("roles", roles, read);
}

/** Words cannot be a quantity, and counting them all as missing would empty the column. */
function requireNumbers(name: string): void {
  const { columns = [], decisions } = table.value ?? {};
  const levels = columns.find((column) => column.name === name)?.levels;
  if (!levels?.every((level) => Number.isNaN(parseNumber(level, decisions?.decimal ?? ".")))) return;
  fail("invalid-option", "column-of-text", '"{name}" holds text and no numbers. To use it, make it a Category.', {
    name,
  });
}

export function setSingleRole(role: SingleRole, value: string | NamePart | Copies | null): void {
  if (source.value?.kind === "recordings") {
    editRoles("recordings", { ...analysis.value.recordings, ...assigned(role, value) });
    return;
  }
  const options = { ...without(value), ...assigned(role, value) };
  // A column that held the answer does not become a feature unasked.
  const answer = value === null && role !== "group" ? columnWithRole(role) : undefined;
  editRoles("roles", answer === undefined ? options : { ...options, roles: { ...options.roles, [answer]: "ignored" } });
}

export function setRole(column: string, role: Role): void {
  if (role === "feature" || role === "target") requireNumbers(column);
  const options = without(column);
  editRoles(
    "roles",
    isSingle(role)
      ? { ...options, ...assigned(role, column) }
      : { ...options, roles: { ...options.roles, [column]: role } },
  );
}

/** The pieces that can be cut from names like this one, each shown as it comes out. */
export function partChoices(name: string, column?: string): Choice<NamePart>[] {
  const count = Math.min(nameParts(name).length, 6);
  const inner = Array.from({ length: Math.max(0, count - 1) }, (_, i) => i + 1);
  const parts: NamePart[] = inner.flatMap((i) => [{ end: -i }, { end: i }, { start: -i }, { start: i, end: i + 1 }]);
  const byPiece = new Map([...parts].reverse().map((part) => [cutName(name, part), part]));
  const group = t(`Part of a name, as in ${name}`, `名称的一部分，如 ${name}`);
  return [...byPiece].reverse().map(([piece, part]) => ({
    value: { ...(column === undefined ? {} : { column }), ...part },
    label: t(`“${piece}” of ${name}`, `${name} 中的“${piece}”`),
    group,
  }));
}

/** Of a row of the table, or of a recording. */
export const rowKey = (row: number): string => keyOf(recordings.value ?? (table.value as Table), row);

export function isOtherThan(row: number): (key: RowKey) => boolean {
  const own = rowKey(row);
  return (key) => key !== row && key !== own;
}

export function excludeSamples({ rows }: Samples, chosen: readonly number[]): void {
  editPart("filter", { rows: [...analysis.value.filter.rows, ...chosen.map((row) => rowKey(rows[row]))] });
}

/** Takes a file out of the analysis, with what was chosen about it and about its `recording`. */
export function removeFile(file: File, recording?: number): void {
  const { files, corrections, relabellings, filter } = analysis.value;
  const isOther = recording === undefined ? () => true : isOtherThan(recording);
  edit({
    files: files.filter((other) => other !== file),
    corrections: corrections?.filter((correction) => correction.file !== file.name),
    relabellings: relabellings?.filter(({ row }) => isOther(row)),
    filter: { ...filter, rows: filter.rows.filter(isOther) },
  });
}
