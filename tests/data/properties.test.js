import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readTable, toDataset } from "../../web/data/index.ts";
import { parseNumber } from "../../web/data/numbers.ts";
import { EigenpickError } from "../../web/lib/index.ts";
import { fixture, fixtures } from "./support.js";

const seed = Number(process.env.SEED ?? 1);

test("a number is read as the nearest double", () => {
  const digits = fc.stringMatching(/^-?\d{1,9}\.\d{9}\d{0,9}(e-?\d\d?)?$/);
  const spelled = fc.oneof(
    digits,
    fc.constantFrom("9007199254740993.0", "4503599627370497.5"),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  );
  fc.assert(
    fc.property(
      spelled,
      (text) =>
        Object.is(parseNumber(text, "."), Number(text)) &&
        Object.is(parseNumber(text.replace(".", ","), ","), Number(text)),
    ),
    { seed, numRuns: 5000 },
  );
});

const number = fc.oneof(
  fc.integer({ min: -9e6, max: 9e6 }).map((hundredths) => hundredths / 100),
  fc.integer({ min: -50, max: 5000 }),
  fc.double({ noNaN: true, min: -1e30, max: 1e30 }).map((value) => value + 0),
);
const word = fc.constantFrom("oak", "dark red", "a,b", "x;y", 'say "hi"', "two\nlines", "橡树", "chêne", "it's", "p|q");
const tables = fc.tuple(fc.integer({ min: 3, max: 25 }), fc.integer({ min: 2, max: 6 })).chain(([rows, count]) => {
  const cells = (cell) => fc.array(cell, { minLength: rows, maxLength: rows });
  const sparse = cells(fc.option(number, { freq: 8 })).filter((column) => column.some((cell) => cell !== null));
  // The first column is complete, so that no row is blank, and has a fraction, which shows the decimal mark.
  const first = cells(number).map((column) => column.with(-1, 0.5));
  return fc.tuple(first, ...Array.from({ length: count - 1 }, () => fc.oneof(sparse, cells(word))));
});
const dialects = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|", " ", ", "),
  decimal: fc.constantFrom(".", ","),
  thousands: fc.boolean(),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
  quoteAll: fc.boolean(),
  missing: fc.constantFrom("", "?", "NA", "N/A", "NaN", "null", "#DIV/0!"),
  title: fc.constantFrom([], ["Results"], ["# simulated", ""]),
  endsLine: fc.boolean(),
  encoding: fc.constantFrom("text", "utf8", "utf8 with mark", "utf16le with mark"),
});

function write(columns, { delimiter, decimal, thousands, lineEnd, quoteAll, missing, title, endsLine, encoding }) {
  const spell = (cell) => {
    if (typeof cell !== "number") return cell ?? missing;
    const [whole, fraction] = String(cell).split(".");
    const grouped =
      thousands && !/e/.test(cell) ? whole.replace(/\B(?=(\d{3})+$)/g, decimal === "." ? "," : ".") : whole;
    return fraction ? grouped + decimal + fraction : grouped;
  };
  const quote = (text) =>
    quoteAll || /["\n]/.test(text) || text.includes(delimiter[0]) || (!text && delimiter === " ")
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  const rows = [
    columns.map((_, j) => `col${j}`),
    ...columns[0].map((_, i) => columns.map((column) => spell(column[i]))),
  ];
  const text =
    [...title, ...rows.map((cells) => cells.map(quote).join(delimiter))].join(lineEnd) + (endsLine ? lineEnd : "");
  return encoding === "text"
    ? text
    : Buffer.from((encoding.endsWith("mark") ? "\ufeff" : "") + text, encoding.split(" ")[0]);
}

test("a table in any dialect reads back exactly", async () => {
  const property = fc.asyncProperty(tables, dialects, async (columns, dialect) => {
    const table = await readTable(write(columns, dialect));
    const read = table.columns.map(({ values, levels }) =>
      Array.from(values, (value) => (Number.isNaN(value) ? null : (levels?.[value] ?? value))),
    );
    expect(read).toEqual(columns);
    expect(table.columns.map(({ name }) => name)).toEqual(columns.map((_, j) => `col${j}`));
  });
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 600) });
});

test("a damaged file gives a table or a coded error", async () => {
  const insertion = fc.oneof(
    fc.constantFrom(...'",;\t\r\n#.- \0').map((character) => Buffer.from(character)),
    fc.uint8Array({ maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat({ max: 40 }), insertion), { minLength: 1, maxLength: 8 });
  const options = fc.record(
    { header: fc.boolean(), transpose: fc.boolean(), encoding: fc.constant("latin1") },
    { requiredKeys: [] },
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom(...readdirSync(fixtures)),
    edits,
    options,
    async (name, changes, given) => {
      const bytes = changes.reduce((file, [place, cut, inserted]) => {
        const at = place % (file.length + 1);
        return Buffer.concat([file.subarray(0, at), inserted, file.subarray(at + (cut % 3 ? 0 : cut * cut))]);
      }, fixture(name));
      try {
        const table = await readTable(bytes, given);
        for (const { values } of table.columns) expect(values).toHaveLength(table.rows);
        const { x, schema } = toDataset(table);
        expect(x.data).toHaveLength(table.rows * schema.length);
        outcomes.add("table");
      } catch (error) {
        if (!(error instanceof EigenpickError)) throw error;
        expect(error.message).not.toMatch(/undefined|\{\w+\}/);
        outcomes.add(error.code);
      }
    },
  );
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 800) });
  expect([...outcomes].sort()).toEqual(["invalid-data", "table", "unreadable-file", "unsupported-format"]);
});
