import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { limits, readTable, toDataset } from "../../web/data/index.ts";
import { ods, xlsx, xlsxRows } from "../support/workbooks.js";
import { cellsOf, fixture, formatFixture, reasonsOf, refusal } from "./support.js";

const read = async (bytes, options) => cellsOf(await readTable(bytes, options));
const reasonOf = async (bytes) => (await refusal(() => readTable(bytes))).reason;

// A chart sheet and a hidden sheet come first. The table has a merged title, classes and note, a comment, a chart,
// repeated and grouped rows, shared formulas, an error, and formatting far away.
test.each(["xlsx", "xls", "ods"])("a .%s workbook reads as it shows", async (format) => {
  const table = await readTable(formatFixture(`traits.${format}`));
  expect(cellsOf(table).map((cells) => cells.filter((_, j) => j !== 6))).toEqual([
    ["class", "length", "mass", "twice", "size", "picked", "ratio"],
    ["橡树 🌳", "5.1", "1250.5", "10.2", "big", "2024-03-01", "1"],
    ["橡树 🌳", "-0.25", "980", "-0.5", "small", "2024-03-02", "1"],
    ["橡树 🌳", "0", "12", "0", "small", "2024-03-03", "1"],
    ["elm  <b>", "7", "0", "14", "big", "2024-03-04", null],
    ["elm  <b>", "6.125", "2300.75", "12.25", "big", "2024-03-05", "1"],
    ["elm  <b>", "4.5", "875.5", "9", "small", "2024-03-06", "1"],
  ]);
  expect(table.decisions).toMatchObject({ format, sheet: "叶 & bark", skipped: [{ line: 1 }, { line: 9 }] });
  expect([table.lines, reasonsOf(table), table.doubts]).toEqual([[3, 4, 5, 6, 7, 8], ["skipped-note"], []]);
  expect((await read(formatFixture(`traits.${format}`), { sheet: "Old" }))[1]).toEqual(["1.5", "2"]);
});

test.each([
  ["unsaved.xlsx", { count: 18, first: "D3" }],
  ["zeros.xlsx", { count: 6, first: "C2" }],
  ["blanks.xls", { count: 6, first: "C2" }],
])("the formulas of %s were never calculated, and are missing", async (name, values) => {
  const table = await readTable(formatFixture(name));
  expect(table.warnings[0]).toMatchObject({ reason: "uncalculated", values });
  expect([table.rows, table.columns.find(({ name }) => name === "twice").missing]).toEqual([6, 6]);
});

test("a formula's 0 stands where the workbook was calculated", async () => {
  const rows = (last) =>
    `${xlsxRows([["a"]])}<row><c><f>1-1</f><v>0</v></c></row><row><c><f>x</f><v>${last}</v></c></row>`;
  expect((await read(xlsx(rows(0)))).flat()).toEqual(["a", "0", "0"]);
  expect((await read(xlsx(rows(2), { book: '<calcPr fullCalcOnLoad="1"/>' }))).flat()).toEqual(["a", "0", "2"]);
});

test("several tables raise a doubt, which each choice settles", async () => {
  const [doubt] = (await readTable(fixture("sheets.xlsx"))).doubts;
  expect(doubt.choices.map(({ read, taken }) => [read.sheet, taken])).toEqual([
    ["Spring", true],
    ["Autumn", false],
  ]);
  expect((await readTable(fixture("sheets.xlsx"), doubt.choices[1].read)).doubts).toEqual([]);
});

describe("far cells", () => {
  const table = xlsxRows([
    ["a", "b"],
    [1.5, 2],
    [0.5, 7],
  ]);

  test.each([
    ["zeros.xlsx", "XFD1048576"],
    ["blanks.xls", "IV65536"],
  ])("one that belongs to no row or column of %s is left out, and named", async (name, cell) => {
    const { warnings, columns } = await readTable(formatFixture(name));
    expect([warnings[1].values, columns.length]).toEqual([{ cell, count: 1 }, 3]);
  });

  test("one in a row of the table is kept, without the gap", async () => {
    const bytes = xlsx(table.replace(/<\/row>$/, '<c r="XFD3"><v>9</v></c></row>'));
    expect((await read(bytes)).at(-1)).toEqual(["0.5", "7", "9"]);
  });

  test("a vast merge reaches only the rows that hold something", async () => {
    const bytes = xlsx(table.replace("<c><v>7</v></c>", ""), { after: '<mergeCell ref="B2:XFD1048576"/>' });
    expect((await read(bytes)).at(-1)).toEqual(["0.5", "2"]);
  });
});

test("strings lose their phonetic guides and escapes, under any prefix", async () => {
  const strings =
    "<x:si><x:r><x:t>長</x:t></x:r><x:r><x:t>さ_x0031_&#x1F333;</x:t></x:r><x:rPh><x:t>ナガ</x:t></x:rPh></x:si>";
  const rows = '<x:row><x:c t="s"><x:v>0</x:v></x:c></x:row><x:row><x:c t="b"><x:v>1</x:v></x:c></x:row>';
  const bytes = xlsx(rows, { parts: { "xl/sharedStrings.xml": `<x:sst>${strings}</x:sst>` } });
  expect(await read(bytes, { header: true })).toEqual([["長さ1🌳"], ["TRUE"]]);
});

test.each([
  ["yyyy&quot;年&quot;m&quot;月&quot;", "", "2024-03-01T12:00:00"],
  ["[$-409]h:mm:ss.00", '<workbookPr date1904="1"/>', "2028-03-02T12:00:00"],
  ["[Red]0.0\\ \\m\\m", "", "45352.5"],
  ["General&quot; days&quot;", "", "45352.5"],
])("the number format %s", async (code, book, text) => {
  const styles = `<s><numFmts><numFmt numFmtId="170" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="170"/></cellXfs></s>`;
  const bytes = xlsx(xlsxRows([["a"], [45352.5]]), { book, parts: { "xl/styles.xml": styles } });
  expect((await read(bytes, { header: true }))[1]).toEqual([text]);
});

describe("OpenDocument", () => {
  const row = (cells, repeats = 1) =>
    `<table:table-row table:number-rows-repeated="${repeats}">${cells.map((cell) => `<table:table-cell ${cell}/>`).join("")}</table:table-row>`;
  const number = (repeats) =>
    `office:value-type="percentage" office:value="0.25" table:number-columns-repeated="${repeats}"`;

  test("repeats are unrolled, and each type has its own attribute", async () => {
    const others = [
      'office:value-type="boolean" office:boolean-value="true"',
      'office:value-type="time" office:time-value="PT10H30M00S"',
      'table:formula="of:=1+1"',
    ];
    const table = await readTable(
      ods(row([number(2), ...others], 2) + row(['table:number-columns-repeated="16384"'], 1e6)),
      {
        header: false,
      },
    );
    expect(cellsOf(table).slice(1)).toEqual(Array(2).fill(["0.25", "0.25", "TRUE", "10:30:00"]));
    expect(reasonsOf(table)).toEqual(["uncalculated"]);
  });

  test("a password, and repeats past the limit, are refused", async () => {
    const manifest = { "META-INF/manifest.xml": "<m><manifest:encryption-data/></m>" };
    expect(await reasonOf(ods("", manifest))).toBe("locked-workbook");
    expect(await reasonOf(ods(row([number(16384)], 1e6)))).toBe("sheet-too-large");
  });
});

describe("refusals", () => {
  const xls = formatFixture("traits.xls");
  const firstRecord = xls.indexOf(Buffer.of(0x09, 0x08, 0x10, 0, 0, 6, 5, 0));
  const patched = (at, ...bytes) => Buffer.from(xls).fill(Buffer.of(...bytes), at, at + bytes.length);

  test("an .xls with a password, of Excel 95, or whose sectors loop", async () => {
    expect(await reasonOf(patched(firstRecord + 20, 0x2f, 0))).toBe("locked-workbook");
    expect(await reasonOf(patched(firstRecord + 4, 0, 5))).toBe("old-workbook");
    const [directory, fat] = [xls.readUInt32LE(48), xls.readUInt32LE(76)];
    expect(await reasonOf(patched(512 * (fat + 1) + 4 * directory, directory, 0, 0, 0))).toBe("damaged-workbook");
  });

  test("cells scattered over a vast area", async () => {
    const rows = Array.from(
      { length: 6000 },
      (_, i) =>
        `<table:table-row><table:table-cell table:number-columns-repeated="${i + 1}"/><table:table-cell office:string-value="x" table:number-columns-repeated="2"/></table:table-row>`,
    );
    expect(await reasonOf(ods(rows.join("")))).toBe("scattered-cells");
  });

  test("a part that would unpack past the limit", async () => {
    const bytes = Buffer.from(xlsx(xlsxRows([[1]])));
    bytes.writeUInt32LE(limits.unpackedWorkbookBytes + 1, bytes.lastIndexOf("PK\x01\x02") + 24);
    expect(await reasonOf(bytes)).toBe("unpacks-too-large");
  });

  test.each(["traits.xlsx", "traits.ods", "traits.xls", "sparse.mat"])("%s, cut or spoilt", async (name) => {
    const whole = formatFixture(name);
    const expected = toDataset(await readTable(whole)).x;
    const outcome = (bytes) =>
      readTable(bytes).then(
        (table) => toDataset(table, { strays: "missing" }).x,
        (error) => void expect(error.name).toBe("EigenpickError"),
      );
    const place = fc.integer({ min: 128, max: whole.length - 1 });
    const property = fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      expect((await outcome(whole.subarray(0, at))) ?? expected).toEqual(expected);
      const spoilt = await outcome(whole.map((byte, i) => (i === at ? byte ^ flip : byte)));
      // Only .xls has no checksum.
      if (name !== "traits.xls") expect(spoilt ?? expected).toEqual(expected);
    });
    await fc.assert(property, { numRuns: 30, seed: 1 });
  });
});
