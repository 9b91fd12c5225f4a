// Every file in fixtures/files holds the same simulated table, saved with one kind of awkwardness.
import { readdirSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { limits, parseTable, readTable, toDataset } from "../../web/data/index.ts";
import { toRows } from "../../web/lib/index.ts";
import { cellsOf, fixture, fixtures, reasonsOf, refusal } from "./support.js";

const clean = {
  names: ["length", "mass", "colour"],
  rows: [
    [5.1, 1250.5, "red"],
    [-0.25, 980, "dark red"],
    [Number.NaN, 12000.25, "red"],
    [7, 1100, "green"],
    [6.125, 2300.75, "green"],
    [4.5, 875.5, "red"],
  ],
  labels: ["oak", "elm", "oak", "elm", "oak", "elm"],
  rowNames: ["S1", "S2", "S3", "S4", "S5", "S6"],
};
const chinese = { red: "红色", "dark red": "深红", green: "绿色", oak: "橡树", elm: "榆树" };
const differences = {
  "no-header.csv": { names: ["x2", "x3", "x4"] },
  "gbk.csv": {
    names: ["长度", "质量", "颜色"],
    rows: clean.rows.map((row) => row.with(2, chinese[row[2]])),
    labels: clean.labels.map((label) => chinese[label]),
  },
  "windows-1252.csv": {
    names: ["durée d’été", "coût (€)", "colour"],
    labels: clean.labels.map((label) => label.replace("oak", "chêne")),
  },
};

test.each(readdirSync(fixtures))("%s reads like the clean file", async (name) => {
  const table = await readTable(fixture(name), { transpose: name === "samples-in-columns.csv", locale: "en-US" });
  const { x, schema, labels, rowNames } = toDataset(table);
  const rows = toRows(x).map((row) => row.map((value, j) => schema[j].levels?.[value] ?? value));
  expect({ names: schema.map(({ name }) => name), rows, labels, rowNames }).toEqual({ ...clean, ...differences[name] });
  expect(structuredClone(table)).toEqual(table);
});

test("the decisions are recorded, and give the same table when passed back", async () => {
  const table = await readTable(new File([fixture("totals.csv")], "leaves.csv"));
  const { format, skipped, ...options } = table.decisions;
  expect(options).toEqual({
    encoding: "utf-8",
    delimiter: ",",
    decimal: ".",
    header: true,
    transpose: false,
    totals: "skip",
  });
  expect([table.name, format, skipped.map(({ line }) => line)]).toEqual(["leaves.csv", "text", [8, 10]]);
  expect(reasonsOf(table)).toEqual(["skipped-total", "skipped-note"]);
  expect(cellsOf(await readTable(fixture("totals.csv"), options))).toEqual(cellsOf(table));
});

test("any encoding can be named", async () => {
  const big5 = Uint8Array.of(0xaa, 0xf8, 0xab, 0xd7, ...Buffer.from(",b\n1.5,2\n"));
  expect((await readTable(big5, { encoding: "big5" })).columns[0].name).toBe("長度");
  const late = Buffer.concat([Buffer.from("a,b\n1.5,2\n"), big5]);
  const { code, values } = await refusal(() => readTable(late, { encoding: "utf-8" }));
  expect([code, values.line]).toEqual(["unreadable-file", 3]);
});

test("characters, line ends and quoted cells survive the cuts between blocks", async () => {
  const rows = Array.from({ length: 9000 }, (_, i) => [String(i / 8), `样本\r\n"${i % 7}"`, "红"]);
  const lines = rows.map(([value, note, colour]) => `${value},"${note.replaceAll('"', '""')}",${colour}\r\n`);
  const table = await readTable(Buffer.from(`a,b,c\r\n${lines.join("")}`));
  expect(cellsOf(table).slice(1)).toEqual(rows);
  expect(table.lines.at(-1)).toBe(18000);
});

test("what decides the decimal mark or a column's type may come late", () => {
  const { columns } = parseTable(`a;b\n${"7;1\n8;2\n".repeat(9000)}${"2,5;more\n".repeat(2000)}`);
  expect([columns[0].values.at(-1), columns[1].levels]).toEqual([2.5, ["1", "2", "more"]]);
});

describe("workbooks", () => {
  const edited = (change) => {
    const files = unzipSync(fixture("sheets.xlsx"));
    const path = "xl/worksheets/sheet3.xml";
    return zipSync({ ...files, [path]: strToU8(change(Buffer.from(files[path]).toString())) });
  };

  test("a sheet is chosen by name or index", async () => {
    const { decisions } = await readTable(fixture("sheets.xlsx"));
    expect(decisions).toMatchObject({ format: "xlsx", sheet: "Spring", sheets: ["Notes", "Spring", "Autumn"] });
    for (const sheet of ["Autumn", 2]) {
      expect(toRows(toDataset(await readTable(fixture("sheets.xlsx"), { sheet })).x)).toEqual([
        [1.5, 2],
        [0.5, 7],
      ]);
    }
    expect((await refusal(() => readTable(fixture("sheets.xlsx"), { sheet: "Winter" }))).message).toContain("Autumn");
  });

  test("numbers stored as text are read with their own decimal mark", async () => {
    const bytes = edited((xml) => xml.replace('<c r="B2"><v>2</v>', '<c r="B2" t="inlineStr"><is><t>2,5</t></is>'));
    expect(toRows(toDataset(await readTable(bytes, { sheet: 2 })).x)).toEqual([
      [1.5, 2.5],
      [0.5, 7],
    ]);
  });

  test("a sheet's stated size counts for nothing, and a cut file is refused", async () => {
    const vast = edited((xml) => xml.replace("<sheetData>", '<dimension ref="A1:XFD1048576"/><sheetData>'));
    expect((await readTable(vast, { sheet: 2 })).rows).toBe(2);
    expect((await refusal(() => readTable(fixture("sheets.xlsx").subarray(0, 900)))).reason).toBe("damaged-workbook");
  });
});

test.each([
  [`${"MATLAB 7.3 MAT-file".padEnd(124)}\0\x02IM`, /-v7/],
  ["\x09\x04\x06\0\0\0\x10\0", /Excel 97/],
  ["BZh91AY&SY", /bzip2/],
  ["@relation r\n@attribute bag relational\n", /multi-instance/],
  ['[{"a": 1}]', /JSON/],
  ["<html><table>", /HTML/],
  [Buffer.from(zipSync({ "a.csv": strToU8("1") })).toString("latin1"), /ZIP/],
  [Buffer.from(zipSync({ "content.xml": strToU8("<office:text/>") })).toString("latin1"), /OpenDocument/],
  ["\0\x01\x02\xc8\x07\0\x09", /binary/],
])("another format is named (%#)", async (content, name) => {
  const { code, message } = await refusal(() => readTable(Buffer.from(content, "latin1")));
  expect([code, message]).toEqual(["unsupported-format", expect.stringMatching(name)]);
});

test("input past a limit is refused", async () => {
  const unread = { size: limits.fileBytes + 1, arrayBuffer: () => expect.unreachable() };
  const sources = [unread, "1,".repeat(10 * limits.columns), `a,b\n1,${"x".repeat(limits.cellCharacters + 1)}\n2,y`];
  const errors = await Promise.all(sources.map((source) => refusal(() => readTable(source))));
  expect(errors.map(({ reason }) => reason)).toEqual(["file-too-large", "table-too-large", "cell-too-long"]);
});

test("a line of millions of quotes gets a coded error", async () => {
  expect((await refusal(() => readTable(`"${'a""'.repeat(5e6)}\n`))).reason).toBe("bad-quote");
});

test.each([{ decimal: ";" }, { delimiter: '"' }, { headers: true }, { encoding: "morse" }, { locale: "zh_CN" }])(
  "%j is refused",
  async (options) => {
    expect((await refusal(() => readTable(fixture("clean.csv"), options))).code).toBe("invalid-option");
  },
);
