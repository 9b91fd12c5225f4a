// The groups, doubts and warnings that follow from the roles of the columns.
import { type Notice, notice } from "../../lib/errors.ts";
import { cellText, lineOf } from "../cells.ts";
import { listNames, namesOf } from "../doubts.ts";
import { shorten } from "../row.ts";
import type { Cells, DatasetOptions, Doubt, Review, Role, Table } from "../types.ts";
import { doubtColumns, doubtLeaks } from "./column-doubts.ts";
import { doubtReplicates, findGrouping } from "./groups.ts";
import { type Assignment, assignRoles } from "./roles.ts";
import { doubtSimilar } from "./similar-levels.ts";

const MOST_STRAYS = 5;
/** What is worked out anew for each set of roles. */
const ROLE_WARNINGS = ["stray-text", "line-of-text", "replicates", "replicate-names", "recoded-label"];
const LABEL_DOUBT = /^(?:which-label|any-label|which-outcome)$/;
const ROLE_DOUBT = /^(?:near-leak|similar-levels|replicates-or-samples|.+-or-feature)$/;

/** Names the first of the rows where text stands for a number. */
export function describeStrays(table: Table, column: Cells, rows: number[]): Notice {
  const [row] = rows;
  const line = lineOf(table, column, row);
  const text = shorten(cellText(column, row) ?? "");
  const alike = table.columns.filter(({ strays }) => strays?.[0] === row).length;
  if (alike >= 3 && 2 * alike > table.columns.length && !table.decisions.transpose) {
    return notice(
      "line-of-text",
      'Line {line} has text, such as "{text}", where the columns hold numbers. Remove it; or, if the samples stand in columns, set "transpose".',
      { line, row, text },
    );
  }
  return notice(
    "stray-text",
    'Line {line} has "{text}" in "{column}", a column of numbers ({count} such cells). Correct it, leave the column out, or set "strays" to "missing".',
    { line, row, text, column: column.name, count: rows.length },
  );
}

export function describeReplicates(group: Table["suggestedGroup"]): Notice[] {
  if (group === undefined) return [];
  return [
    typeof group === "string"
      ? notice(
          "replicates",
          'Rows share values of "{column}". If they are replicates, make it the group, or validation will flatter.',
          { column: group },
        )
      : notice(
          "replicate-names",
          'Names in "{column}" differ only at their end. If they are replicates, group by the rest of the name, or validation will flatter.',
          { column: group.column ?? "" },
        ),
  ];
}

/** The warnings that hold whatever the roles. */
export const fileWarnings = (table: Table): Notice[] =>
  table.warnings.filter(({ reason }) => !ROLE_WARNINGS.includes(reason));

/** The doubts that hold whatever the roles. */
export const fileDoubts = (table: Table): Doubt[] =>
  table.doubts.filter(({ reason }) => !ROLE_DOUBT.test(reason) && !LABEL_DOUBT.test(reason));

function openDoubts(table: Table, assignment: Assignment, options: DatasetOptions): Doubt[] {
  const { roles, stated } = assignment;
  const having = (role: Role) => table.columns.filter((_, j) => roles[j] === role);
  const ignored = new Set(namesOf(table.columns.filter((_, j) => stated.get(j) === "ignored")));
  const matters = ({ columns }: Doubt) => !columns?.length || columns.some((name) => !ignored.has(name));
  const statesOutcome =
    options.label !== undefined ||
    options.schema !== undefined ||
    [...stated].some(([j, role]) => role === "label" || role === "target" || table.columns[j].role === "label");
  return [
    ...fileDoubts(table).filter(matters),
    ...(statesOutcome ? [] : table.doubts.filter((doubt) => LABEL_DOUBT.test(doubt.reason) && matters(doubt))),
    ...(options.schema ? [] : doubtColumns(table, assignment)),
    ...doubtSimilar(table, having("label")),
    ...doubtSimilar(table, [...having("category"), ...having("group")]),
    ...doubtLeaks(table, assignment),
  ];
}

interface Settled extends Assignment, Pick<Review, "doubts" | "grouping"> {
  /** As given, or as found. */
  group: DatasetOptions["group"];
}

export function settleRoles(table: Table, options: DatasetOptions): Settled {
  const assignment = assignRoles(table, options);
  const { roles } = assignment;
  const isOpen = options.group === undefined && !roles.includes("group");
  const { group = options.group, why } = (isOpen && findGrouping(table, assignment)) || {};
  if (why && typeof group === "string") roles[table.columns.findIndex(({ name }) => name === group)] = "group";
  const doubts = openDoubts(table, assignment, options);
  if (isOpen && (!why || why.reason === "grouped-copies") && !options.schema) {
    doubts.push(...doubtReplicates(table, assignment, group ?? null));
  }
  return { ...assignment, group, grouping: why, doubts };
}

/** Each column's role under these options, with the table's warnings and open doubts for those roles. */
export function reviewRoles(table: Table, options: DatasetOptions = {}): Review {
  const { roles, recodings, group, grouping, doubts } = settleRoles(table, options);
  const strays = table.columns
    .filter(({ strays }, j) => strays && (roles[j] === "feature" || roles[j] === "target"))
    .slice(0, MOST_STRAYS)
    .map((column) => describeStrays(table, column, column.strays ?? []))
    .filter(({ reason }, i) => i === 0 || reason === "stray-text");
  const warnings = [...fileWarnings(table), ...strays];
  if (recodings.length > 0) {
    const column = listNames(namesOf(recodings));
    warnings.push(notice("recoded-label", '"{column}" only recodes the label, and was left out.', { column }));
  }
  const isGrouped = grouping ? grouping.reason !== "grouped-copies" : group != null || roles.includes("group");
  const isAsked = doubts.some(({ reason }) => reason === "replicates-or-samples");
  if (!isGrouped && !isAsked) warnings.push(...describeReplicates(table.suggestedGroup));
  return { roles, warnings, doubts, ...(grouping && { grouping }) };
}
