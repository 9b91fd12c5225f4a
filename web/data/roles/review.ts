// Warnings that depend on the roles of the columns.
import { type Notice, notice } from "../../lib/errors.ts";
import { cellText, columnLabels, lineOf } from "../cells.ts";
import { shorten } from "../formats/rows.ts";
import type { Cells, Column, DatasetOptions, Role, Table } from "../types.ts";
import { namesFeatures } from "../vocabulary.ts";
import { findLeaks } from "./leaks.ts";
import { isFeature, resolveRoles, valuesFor } from "./roles.ts";

/** Of each kind. */
const MOST_WARNINGS = 5;
const ROLE_REASONS = [
  "stray-text",
  "line-of-text",
  "near-leak",
  "replicates",
  "replicate-names",
  "similar-levels",
  "samples-in-columns",
];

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

/** Levels that differ only in case, width, spacing, a final stop or a final 0 stay apart, but may be slips. */
function findSimilarLevels(column: Column): Notice[] {
  const { name, levels = column.decimals ? new Set(columnLabels(column).map(String)) : [] } = column;
  const seen = new Map<string, string>();
  for (const level of levels) {
    const key = level
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\s|[.。]$|(?<=^-?\d+\.\d+?)0+$/g, "");
    const first = seen.get(key);
    if (first !== undefined) {
      const values = { column: name, first: shorten(first), second: shorten(level) };
      return [
        notice("similar-levels", '"{column}" has both "{first}" and "{second}", which count as two values.', values),
      ];
    }
    seen.set(key, level);
  }
  return [];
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

function suspectTransposed({ columns: [first], decisions }: Table): Notice[] {
  if (decisions.transpose || !namesFeatures(first.name)) return [];
  const values = { column: first.name };
  return [
    notice(
      "samples-in-columns",
      'The first column is "{column}". If the samples stand in columns, set "transpose".',
      values,
    ),
  ];
}

/** The warnings that hold whatever the roles. */
export const fileWarnings = (table: Table): Notice[] =>
  table.warnings.filter(({ reason }) => !ROLE_REASONS.includes(reason));

/** Each column's role under these options, and the table's warnings for those roles. */
export function reviewRoles(table: Table, options: DatasetOptions = {}): { roles: Role[]; warnings: Notice[] } {
  const roles = resolveRoles(table, options);
  const having = (accepts: (role: Role) => boolean) => table.columns.filter((_, j) => accepts(roles[j]));
  const strays = having((role) => role === "feature" || role === "target")
    .filter(({ strays }) => strays)
    .slice(0, MOST_WARNINGS)
    .map((column) => describeStrays(table, column, column.strays ?? []))
    .filter(({ reason }, i) => i === 0 || reason === "stray-text");
  const labels = valuesFor("label", table, roles, options.label);
  const leaks = findLeaks(having(isFeature), labels ?? [], MOST_WARNINGS).map(({ name }) =>
    notice("near-leak", '"{column}" nearly determines the label. Leave it out if it was derived from the label.', {
      column: name,
    }),
  );
  const hasGroup = options.group != null || roles.includes("group");
  const warnings = [
    ...fileWarnings(table),
    ...suspectTransposed(table),
    ...strays,
    ...leaks,
    ...having((role) => role === "label" || role === "category")
      .flatMap(findSimilarLevels)
      .slice(0, MOST_WARNINGS),
    ...(hasGroup ? [] : describeReplicates(table.suggestedGroup)),
  ];
  return { roles, warnings };
}
