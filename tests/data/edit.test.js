import { expect, test } from "vitest";
import { editCells, parseTable, toDataset } from "../../web/data/index.ts";

const rows = [
  ["size", "dose", "code", "class"],
  ["1,5", "n.d.", "007", "a"],
  ["2,10", "low", "012", "b"],
  ["1e-7", "low", "", "a"],
  ["4", "low", "007", "b"],
];
const read = (rows) => parseTable(rows.map((cells) => cells.join(";")).join("\n"), { header: true });

test("edited cells read as they would in the file, and the table given stays as it was", () => {
  const edits = [
    { row: 3, column: "size", text: "4,25" },
    ...["1,5", "2", "3", ""].map((text, row) => ({ row, column: 1, text })),
    { row: 0, column: "class", text: " c " },
  ];
  const table = read(rows);
  const { x, labels, schema } = toDataset(editCells(table, edits), { label: "class", ignore: ["code"] });
  expect([...x.data]).toEqual([1.5, 1.5, 2.1, 2, 1e-7, 3, 4.25, Number.NaN]);
  expect([labels, schema]).toEqual([
    ["c", "b", "a", "b"],
    [{ name: "size" }, { name: "dose" }],
  ]);
  expect(table).toEqual(read(rows));
});

test("a class NA and merged spellings outlast an edit", () => {
  const text = "x,region\n1.5,NA\n2.5,EU\n0.5,eu\n3.5,EU\n4.5,AS";
  const table = parseTable(text, { columns: { region: { keep: ["NA"], merge: true } } });
  const edited = editCells(table, [{ row: 4, column: "region", text: "Eu" }]);
  expect(toDataset(edited, { label: "region" }).labels).toEqual(["NA", "EU", "EU", "EU", "EU"]);
});

test("an edit outside the table is refused", () => {
  const table = read(rows);
  expect(() => editCells(table, [{ row: 4, column: "size", text: "1" }])).toThrow(/"row" must be an index below 4/);
  expect(() => editCells(table, [{ row: 0, column: "weight", text: "1" }])).toThrow(/weight/);
});
