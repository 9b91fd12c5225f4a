// Reading the files in another way erases no choice. One that does not apply to the present reading is set aside and
// named, and is in force again as soon as it does.
import { type CellEdit, editCells } from "../../data/edit.ts";
import type { DatasetOptions, RecordingOptions, RecordingSet, Table } from "../../data/types.ts";
import type { ExtractOptions } from "../../lib/index.ts";
import type { Phrase } from "../../locale/index.ts";
import type { Correction, Filter, Relabelling, Rule } from "../analysis/analysis.ts";
import { lastMade } from "./last-made.ts";
import { locate } from "./row-keys.ts";

/** Says whether a choice is to be used, given whether it applies. */
export type Sieve = (applies: boolean, choice: Phrase) => boolean;

const columnOptions: Record<string, Phrase> = {
  label: ["the label", "类别标签"],
  target: ["the target", "预测目标"],
  group: ["the group", "分组"],
  time: ["the time", "时间"],
  recording: ["the recording", "记录编号"],
};

/** Without a table, nothing that names a column applies. */
export function optionsInForce<T extends DatasetOptions & RecordingOptions>(
  given: T,
  table: Table | undefined,
  sieve: Sieve,
): T {
  const names = table && lastMade(table, "names", [], () => new Set(table.columns.map(({ name }) => name)));
  const has = (column: unknown): boolean => names !== undefined && (typeof column !== "string" || names.has(column));
  const options: Record<string, unknown> = Object({ ...given });
  for (const [option, [en, zh]] of Object.entries(columnOptions)) {
    const choice = options[option];
    const column = typeof choice === "object" ? (Object(choice).column ?? undefined) : choice;
    const name = column === undefined ? "" : ` ${column}`;
    if (choice == null || sieve(has(column), [en + name, zh + name])) continue;
    delete options[option];
    // Choosing a label or a target turned the other off.
    if (option === "label" || option === "target") delete options[option === "label" ? "target" : "label"];
  }
  const holds = (column: unknown) => sieve(has(column), [`the role of ${column}`, `${column} 的用途`]);
  if (given.ignore) options.ignore = given.ignore.filter(holds);
  if (given.roles) options.roles = Object.fromEntries(Object.entries(given.roles).filter(([name]) => holds(name)));
  return options as T;
}

export function rulesInForce(rules: Rule[], table: Table | undefined, sieve: Sieve): Rule[] {
  return rules.filter(({ column, min, max, without = [] }) => {
    const cells = table?.columns.find(({ name }) => name === column);
    const levels = cells?.levels;
    const fits = levels
      ? (min ?? max) === undefined && (without.length === 0 || without.some((value) => levels.includes(value)))
      : cells !== undefined && !without.map(Number).some(Number.isNaN);
    return sieve(fits, [`the filter on ${column}`, `对 ${column} 的筛选`]);
  });
}

/** The filter's rows that are found, as keys and as positions. */
export function rowsInForce({ rows: keys }: Filter, rows: Table | RecordingSet, sieve: Sieve) {
  const found = lastMade(rows, "excluded", keys, () => locate(rows, keys));
  return {
    keys: keys.filter((key) => sieve(found.has(key), ["samples excluded one by one", "逐个排除的样本"])),
    positions: [...found.values()],
  };
}

export function sensorsInForce(extract: ExtractOptions, set: RecordingSet, sieve: Sieve): ExtractOptions {
  if (!extract.sensors?.length) return extract;
  const sensors = extract.sensors.filter((name) =>
    sieve(set.sensors.includes(name), [`the sensor ${name}`, `传感器 ${name}`]),
  );
  return { ...extract, sensors: sensors.length > 0 ? sensors : undefined };
}

/** The tables with their cells corrected, and the edits of each. */
export function corrected(read: Table[], given: Correction[], sieve: Sieve) {
  const { placed, ...result } = lastMade(read, "corrected", given, () => {
    const placed = new Set<number>();
    const edits = read.map((table) => {
      const own = given.filter(({ file }) => file === table.name);
      const found = locate(
        table,
        own.map(({ row }) => row),
      );
      return own.flatMap((correction): CellEdit[] => {
        const { column, text } = correction;
        const row = found.get(correction.row);
        if (row === undefined || !table.columns.some(({ name }) => name === column)) return [];
        placed.add(given.indexOf(correction));
        return [{ row, column, text }];
      });
    });
    const tables = placed.size > 0 ? read.map((table, at) => editCells(table, edits[at])) : read;
    return { placed, edits, tables };
  });
  const corrections = given.filter(({ column }, at) =>
    sieve(placed.has(at), [`edited cells of ${column}`, `${column} 中修改过的单元格`]),
  );
  return { ...result, corrections };
}

/** The recordings with the classes that were set by hand. */
export function relabelled(read: RecordingSet, given: Relabelling[], sieve: Sieve) {
  const found = locate(read, read.target ? [] : given.map(({ row }) => row));
  const relabellings = given.filter(({ row }) => sieve(found.has(row), ["classes set by hand", "手动指定的类别"]));
  if (relabellings.length === 0) return { set: read, relabellings };
  const set = lastMade(read, "relabelled", relabellings, (): RecordingSet => {
    const labels = read.curves.map((_, row) => read.labels?.[row]?.toString() ?? null);
    for (const { row, label } of relabellings) labels[found.get(row) as number] = label || null;
    return { ...read, labels };
  });
  return { set, relabellings };
}
