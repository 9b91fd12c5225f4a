import { countDistinct } from "../cells.ts";
import type { NamePart, Table } from "../types.ts";
import { namesGroup } from "../vocabulary.ts";
import { cutName } from "./names.ts";
import { namingColumn } from "./roles.ts";

/** A name that ends in a short count or in one letter, as "S01_2" and "S01b" do. */
const NUMBERED = /(?:\D\d{1,3}|[^\p{L}]\p{L})\)?$/u;

/** What seems to mark replicates: an identifier that repeats, or names that differ only at their end. */
export function suggestGroup(table: Table): string | NamePart | undefined {
  const { columns, rows } = table;
  const label = columns.find(({ role }) => role === "label");
  const repeating = columns.filter((column) => {
    if (column.role !== "identifier" || column.missing > 0) return false;
    const distinct = countDistinct(column);
    return distinct > 1 && distinct < rows;
  });
  const chosen = repeating.find(({ name }) => namesGroup(name)) ?? repeating[0];
  if (chosen) return chosen.name;

  const names = namingColumn(
    table,
    columns.map(({ role }) => role),
  );
  if (!names?.levels || names.missing > 0 || !names.levels.every((name) => NUMBERED.test(name))) return undefined;
  const stems = new Set(names.levels.map((name) => cutName(name, { end: -1 })));
  if (stems.has(null) || stems.size < 2 || stems.size > 0.8 * rows) return undefined;
  // Stems as few as the classes are the classes.
  const areSubjects = label ? stems.size > countDistinct(label) : [...stems].every((stem) => /\d/.test(stem ?? ""));
  return areSubjects ? { column: names.name, end: -1 } : undefined;
}
