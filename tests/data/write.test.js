import { expect, test } from "vitest";
import { readTable, toDataset, writeCsv } from "../../web/data/index.ts";

const data = {
  x: { data: Float64Array.of(0.1 + 0.2, 1, Number.NaN, 0, -1e-300, Number.NaN), rows: 3, columns: 2 },
  schema: [{ name: "=长度" }, { name: "colour", levels: ["+", "a,b"] }],
  labels: ["=1+1", "-1", null],
  groups: ["g", "g", "h"],
  rowNames: ["007", "@a", 'say "x"'],
};

test("a dataset keeps its names, labels and digits, and formulas stay text", () => {
  expect(writeCsv(data).split("\r\n")).toEqual([
    "\ufeffid,group_id,'=长度,colour,class",
    `007,g,0.30000000000000004,"a,b",'=1+1`,
    "'@a,g,,'+,-1",
    '"say ""x""",h,-1e-300,,',
    "",
  ]);
});

test.each([{}, { decimal: "," }, { delimiter: "\t", bom: false }])("it reads back from %j", async (options) => {
  const table = await readTable(Buffer.from(writeCsv(data, options)));
  expect(toDataset(table, { group: "group_id", roles: { colour: "category" } })).toEqual({ ...data, warnings: [] });
});

test("rows of cells are written as they are", () => {
  const rows = [["-2+3", " =1", "x;=1", -2.5, true, null]];
  expect(writeCsv(rows, { bom: false })).toBe(`'-2+3,' =1,"x;=1",-2.5,true,\r\n`);
});

test("a row with no value at all reads back as a row", async () => {
  const x = [
    [1.5, 2],
    [Number.NaN, Number.NaN],
    [3, 5],
  ];
  expect([...toDataset(await readTable(writeCsv({ x }))).x.data]).toEqual(x.flat());
});

test("parts of the wrong length are refused", () => {
  expect(() => writeCsv({ ...data, labels: ["a"] })).toThrow(/"labels" has 1 entries/);
});
