// Edits to the roles of a table's columns, and to its rows.
import { cutName, nameParts } from "../../data/roles/names.ts";
import type { DatasetOptions, NamePart, Role } from "../../data/types.ts";
import { t } from "../../locale/index.ts";
import type { Choice } from "../../ui/fields.tsx";
import { analysis, edit, editPart } from "../analysis/store.ts";
import { columnWithRole } from "../compute/source.ts";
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
export const assigned = (role: SingleRole, value: string | NamePart | null) => ({
  ...(role !== "group" && value !== null && { label: null, target: null }),
  [role]: value,
});

function editRoles(roles: DatasetOptions): void {
  const { filter, roles: before } = analysis.value;
  edit({ roles, filter: roles.label === before.label ? filter : { ...filter, classes: [] } });
}

export function setSingleRole(role: SingleRole, value: string | NamePart | null): void {
  editRoles({ ...without(value), ...assigned(role, value) });
}

export function setRole(column: string, role: Role): void {
  const options = without(column);
  editRoles(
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

export function excludeSamples({ rows }: Samples, chosen: readonly number[]): void {
  editPart("filter", { rows: [...analysis.value.filter.rows, ...chosen.map((row) => rows[row])] });
}
