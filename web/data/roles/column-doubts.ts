// Asks about columns of numbers that may be no measurements, and about those that give the label away.
import { type Notice, notice } from "../../lib/errors.ts";
import { forEach, listNames, namesOf } from "../doubts.ts";
import type { Choice, Column, Doubt, Role, Table } from "../types.ts";
import { marksSubjects } from "./groups.ts";
import { findLeaks } from "./leaks.ts";
import { type Assignment, featureRole, isFeature } from "./roles.ts";

const MOST_TARGETS = 6;

function wordRole(role: Role): Notice {
  if (role === "feature") return notice("as-features", "Use as measured");
  return role === "category" ? notice("as-categories", "Use as categories") : notice("left-out", "Leave out");
}

/** By the reason of the guess: the question, and the roles to choose from. */
const questions: Record<string, [(column: string) => Notice, Role[]]> = {
  "counts-up": [
    (column) =>
      notice("counter-or-feature", '"{column}" counts up by one. Is it measured, or a row number?', { column }),
    ["feature", "identifier"],
  ],
  clock: [
    (column) =>
      notice("clock-or-feature", '"{column}" looks like a clock, and was left out. Is that right?', { column }),
    ["ignored", "feature"],
  ],
  coordinate: [
    (column) =>
      notice("place-or-feature", '"{column}" says where a sample is from. Should it be a feature?', { column }),
    ["feature", "ignored"],
  ],
  codes: [
    (column) => notice("codes-or-feature", '"{column}" seems to hold codes. How should it be used?', { column }),
    ["identifier", "category", "feature"],
  ],
  "beside-spectrum": [
    (column) =>
      notice("response-or-feature", '"{column}" stands beside a spectrum, and was left out. What is it for?', {
        column,
      }),
    ["ignored", "feature"],
  ],
};

/** Each response may be the target, with the others left out. */
const targetChoices = (names: string[]): Choice[] =>
  names.slice(0, MOST_TARGETS).map((column) => ({
    ...notice("as-target", 'Predict "{column}"', { column }),
    taken: false,
    roles: { target: column, label: null },
  }));

/** One doubt for each kind of column whose role was guessed on weak signs. */
export function doubtColumns(table: Table, { roles, stated }: Assignment): Doubt[] {
  const kinds = new Map<string, Column[]>();
  let hasResponse = false;
  for (const [j, column] of table.columns.entries()) {
    const { reason } = column.reason;
    if (!Object.hasOwn(questions, reason)) continue;
    hasResponse ||= reason === "beside-spectrum" && (roles[j] === "target" || roles[j] === "label");
    if (stated.has(j) || roles[j] !== column.role) continue;
    const kind = `${reason} ${column.role}`;
    if (!kinds.get(kind)?.push(column)) kinds.set(kind, [column]);
  }
  return [...kinds.values()].flatMap((alike) => {
    const [{ reason, role: guess }] = alike;
    const areResponses = reason.reason === "beside-spectrum";
    if (areResponses && hasResponse) return [];
    const [ask, offered] = questions[reason.reason];
    const columns = namesOf(alike);
    const choices = offered.map(
      (role): Choice => ({ ...wordRole(role), taken: role === guess, roles: { roles: forEach(columns, role) } }),
    );
    if (areResponses) choices.unshift(...targetChoices(columns));
    return { ...ask(listNames(columns)), columns, choices };
  });
}

/** The choice that is taken keeps the columns, and the second leaves them out. */
export function doubtLeaks(table: Table, { roles, stated, outcome }: Assignment): Doubt[] {
  if (!outcome?.isLabel) return [];
  const features = table.columns.filter((_, j) => isFeature(roles[j]));
  const settled = new Set([...stated.keys()].map((j) => table.columns[j]));
  if (features.every((column) => settled.has(column))) return [];
  const found = new Set(findLeaks([outcome, ...features]));
  const leaks = found.size > 0 ? features.filter((column) => found.has(column.name) && !settled.has(column)) : [];
  // With nothing else to go by, there is nothing to choose.
  if (leaks.length === 0 || leaks.length === features.length) return [];
  const columns = namesOf(leaks);
  const kept = Object.fromEntries(leaks.map((column) => [column.name, featureRole(column)]));
  const choices: Choice[] = [
    { ...notice("keep-leak", "Keep: it is known before the label"), taken: true, roles: { roles: kept } },
    { ...wordRole("ignored"), taken: false, roles: { roles: forEach(columns, "ignored") } },
  ];
  if (leaks.length === 1 && !roles.includes("group") && marksSubjects(leaks[0], outcome)) {
    choices.push({ ...notice("as-groups", "It marks replicates"), taken: false, roles: { group: columns[0] } });
  }
  const question = notice(
    "near-leak",
    '"{column}" nearly determines the label. If it was derived from the label, any accuracy will flatter. Keep it?',
    { column: listNames(columns) },
  );
  return [{ ...question, columns, choices }];
}
