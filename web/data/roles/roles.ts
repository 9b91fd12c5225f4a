// Settles each column's role from the guesses and the caller's options.
import { fail, failType } from "../../lib/errors.ts";
import { encodeLabels } from "../../lib/labels.ts";
import { isObject } from "../../lib/shapes.ts";
import type { Feature, Label } from "../../lib/types/data.ts";
import { cellText, columnFinder, columnLabels, requireTable } from "../cells.ts";
import { checkOptions, list, oneOf, record, roleRules } from "../options.ts";
import type { Column, Copies, DatasetOptions, NamePart, Role, Table } from "../types.ts";
import { firstCopies } from "./copies.ts";
import { findRecodings } from "./leaks.ts";
import { cutNames } from "./names.ts";

const [expectedRole, isRole] = oneOf("feature", "category", "label", "target", "identifier", "group", "ignored");

export const isFeature = (role: Role): boolean => role === "feature" || role === "category";

export const featureRole = ({ levels }: Column): Role => (levels ? "category" : "feature");

const isCopies = (choice: unknown): choice is Copies => isObject(choice) && choice.copies === true;

export const isPart = (choice: unknown): choice is NamePart => isObject(choice) && !isCopies(choice);

/** What is predicted: a number for each row's class, or its target. NaN is none. */
export interface Outcome {
  name: string;
  values: Float64Array;
  isLabel: boolean;
}

export interface Assignment {
  roles: Role[];
  /** The roles that the options state, by position. */
  stated: Map<number, Role>;
  outcome?: Outcome;
  /** The columns that are left out for being the label in another spelling. */
  recodings: Column[];
}

/** The features, and what they predict. */
export const measuredColumns = ({ columns }: Table, roles: Role[]): Column[] =>
  columns.filter((_, j) => isFeature(roles[j]) || roles[j] === "label" || roles[j] === "target");

/** The features of a model that the table has, each with its position. The model says if it needs any other. */
export function findSchema(table: Table, schema: Feature[]): { feature: Feature; position: number }[] {
  if (!schema.every((feature) => typeof feature?.name === "string")) {
    failType("invalid-option", "schema", "a list of features", schema);
  }
  const positions = new Map(table.columns.map(({ name }, j) => [name, j]));
  const found = schema.map((feature) => ({ feature, position: positions.get(feature.name) ?? -1 }));
  if (schema.length > 0 && found.every(({ position }) => position < 0)) {
    const names = schema.slice(0, 10).map(({ name }) => `"${name}"`);
    fail("invalid-data", "missing-columns", "The data lacks {count} of the model's columns: {columns}.", {
      count: schema.length,
      columns: names.join(", ") + (schema.length > 10 ? ", …" : ""),
    });
  }
  return found.filter(({ position }) => position >= 0);
}

/** The roles that the options state, by position. */
function statedRoles(table: Table, options: DatasetOptions): Map<number, Role> {
  const find = columnFinder(table);
  const firm = new Map<number, Role>();
  const state = (position: number, role: Role) => {
    if ((firm.get(position) ?? role) !== role) {
      fail("invalid-option", "two-roles", 'The column "{column}" is given two roles.', {
        column: table.columns[position].name,
      });
    }
    firm.set(position, role);
  };
  for (const { feature, position } of findSchema(table, options.schema ?? [])) {
    state(position, feature.levels ? "category" : "feature");
  }
  for (const column of options.ignore ?? []) state(find("ignore", column), "ignored");
  for (const role of ["label", "target", "group"] as const) {
    const choice = options[role];
    if (choice != null && typeof choice !== "object") state(find(role, choice), role);
  }
  const stated = new Map<number, Role>();
  for (const [name, role] of Object.entries(options.roles ?? {})) {
    if (!isRole(role)) failType("invalid-option", `roles.${name}`, expectedRole, role);
    const isOverruled = (role === "label" || role === "target" || role === "group") && options[role] !== undefined;
    if (!isOverruled) stated.set(find("roles", name), role);
  }
  return new Map([...stated, ...firm]);
}

export const numberClasses = (labels: ArrayLike<Label | null>): Float64Array =>
  Float64Array.from(encodeLabels(labels).codes, (code) => (code < 0 ? Number.NaN : code));

function findOutcome(table: Table, roles: Role[], label: DatasetOptions["label"]): Outcome | undefined {
  if (isPart(label)) {
    return { name: "", values: numberClasses(valuesFor("label", table, roles, label) ?? []), isLabel: true };
  }
  const isLabel = roles.includes("label");
  const column = table.columns[roles.indexOf(isLabel ? "label" : "target")];
  if (!column) return undefined;
  const isSpelled = isLabel && (column.written ?? column.decimals);
  return { name: column.name, values: isSpelled ? numberClasses(columnLabels(column)) : column.values, isLabel };
}

/** Each column's role, before any groups are made. */
export function assignRoles(table: Table, options: DatasetOptions): Assignment {
  requireTable(table);
  checkOptions(options, { ...roleRules, roles: record, schema: list });
  const stated = statedRoles(table, options);
  const given = [...stated.values()];
  for (const role of ["label", "target", "group"] as const) {
    if (given.indexOf(role) !== given.lastIndexOf(role)) {
      fail("invalid-option", "shared-role", 'Only one column can have the role "{role}".', { role });
    }
  }
  const hasOutcome = isPart(options.label) || given.includes("label") || given.includes("target");
  // The column that a label or group is cut from would give it away.
  const find = columnFinder(table);
  const cut = [options.label, options.group].filter(isPart).map(({ column }) => column ?? undefined);
  const sources = cut.flatMap((column) => (column === undefined ? [] : [find("column", column)]));
  const { columns } = table;
  const guessed = columns.findIndex(({ role }) => role === "label");
  const keepsLabel = stated.has(guessed) ? stated.get(guessed) === "label" : !hasOutcome && options.label !== null;
  const isRecoding = ({ reason }: Column) => reason.reason === "recodes-label";
  const roles = columns.map((column, j) => {
    const { role: guess } = column;
    const role = stated.get(j);
    if (role) return role;
    if (sources.includes(j)) return "identifier";
    const isReplaced = (guess === "label" || guess === "target") && (hasOutcome || options[guess] === null);
    const kept = isReplaced || (!keepsLabel && isRecoding(column)) ? featureRole(column) : guess;
    return options.schema && isFeature(kept) ? "ignored" : kept;
  });
  const outcome = findOutcome(table, roles, options.label);
  const findAnew = (labels: Float64Array) =>
    findRecodings(
      columns.filter((_, j) => isFeature(roles[j])),
      labels,
    );
  const found = keepsLabel ? columns.filter(isRecoding) : outcome?.isLabel ? findAnew(outcome.values) : [];
  const recodings = found.filter((column) => !stated.has(columns.indexOf(column)));
  for (const column of recodings) roles[columns.indexOf(column)] = "ignored";
  return { roles, stated, outcome, recodings };
}

export const resolveRoles = (table: Table, options: DatasetOptions): Role[] => assignRoles(table, options).roles;

/**
 * The identifier that names the rows best: text before numbers, more distinct values before fewer, then one named so.
 * The only identifier names them even while it marks their groups.
 */
export function namingColumn({ columns }: Table, roles: Role[]): Column | undefined {
  const identifiers = columns.filter((_, j) => roles[j] === "identifier");
  const merit = ({ levels, reason }: Column) =>
    (levels?.length ?? 0) + (reason.reason === "named-identifier" ? 0.5 : 0);
  const group = columns[roles.indexOf("group")];
  return identifiers.sort((a, b) => merit(b) - merit(a))[0] ?? (group?.role === "identifier" ? group : undefined);
}

export const columnTexts = (column: Column): (string | null)[] =>
  Array.from(column.values, (_, row) => cellText(column, row));

/** The labels or the groups, from a column, a part of its names, or the rows' copies. */
export function valuesFor(
  role: "label" | "group",
  table: Table,
  roles: Role[],
  choice?: DatasetOptions["group"],
): (Label | null)[] | undefined {
  if (role === "group" && isCopies(choice))
    return Array.from(firstCopies(measuredColumns(table, roles)), (row) => row + 1);
  if (!isPart(choice)) return roles.includes(role) ? columnLabels(table.columns[roles.indexOf(role)]) : undefined;
  const names =
    choice.column == null ? namingColumn(table, roles) : table.columns[columnFinder(table)(role, choice.column)];
  if (!names) {
    fail("invalid-option", "no-names", 'No column names the rows. Give "{option}" the column to cut from.', {
      option: role,
    });
  }
  return cutNames(columnTexts(names), choice, role);
}
