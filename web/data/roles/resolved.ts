import { applyChoice, type Reading } from "../doubts.ts";
import { readRules } from "../options.ts";
import type { DatasetOptions, ReadOptions, Role, Table } from "../types.ts";
import { settleRoles } from "./review.ts";
import { isPart } from "./roles.ts";

const SINGLE_ROLES: Role[] = ["label", "target", "group"];

/** The options that read this table again, and give the same dataset, with every decision and every role stated. */
export function resolveOptions(table: Table, options: DatasetOptions = {}): Reading {
  const { roles, group, doubts } = settleRoles(table, options);
  const read: ReadOptions = Object.fromEntries(Object.entries(table.decisions).filter(([key]) => key in readRules));
  // Where no last rows were left out, none are to be looked for.
  if (!table.warnings.some(({ reason }) => /^skipped-(?:total|note)/.test(reason))) read.totals = "keep";
  const having = (role: Role) => table.columns[roles.indexOf(role)]?.name ?? null;
  const others = table.columns.flatMap(({ name }, j) => (SINGLE_ROLES.includes(roles[j]) ? [] : [[name, roles[j]]]));
  const stated: DatasetOptions = {
    label: isPart(options.label) ? options.label : having("label"),
    target: having("target"),
    group: typeof group === "object" && group !== null ? group : having("group"),
    roles: Object.fromEntries(others),
    strays: options.strays ?? "refuse",
    ...(options.schema && { schema: options.schema }),
  };
  const taken = doubts.flatMap(({ choices }) => choices.filter((choice) => choice.taken));
  return taken.reduce<Reading>((reading, { read }) => applyChoice(reading, { read }), { read, roles: stated });
}
