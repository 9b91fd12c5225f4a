import type { Cells } from "../types.ts";

/** Keeps a search's last result for each table, since `readTable` and then `toDataset` ask about the same columns. */
export function remembered<Columns extends Pick<Cells, "values">[], Result>(
  search: (columns: Columns) => Result,
): (columns: Columns) => Result {
  const last = new WeakMap<Float64Array, { asked: Float64Array[]; result: Result }>();
  return (columns) => {
    const asked = columns.map(({ values }) => values);
    const known = last.get(asked[0]);
    if (known?.asked.length === asked.length && asked.every((values, j) => values === known.asked[j]))
      return known.result;
    const result = search(columns);
    last.set(asked[0], { asked, result });
    return result;
  };
}
