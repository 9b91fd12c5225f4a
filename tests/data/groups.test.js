// Every table here is simulated.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { guessLayout, parseTable, resolveOptions, reviewRoles, toDataset, toRecordings } from "../../web/data/index.ts";
import { load } from "../../web/lib/index.ts";
import { simulateRecordings } from "../../web/samples/enose.ts";
import { csvOf, noise, reasonsOf } from "./support.js";

const ep = await load();

const subject = (i) => Math.floor(i / 4);
const kind = (i) => ["oak", "elm"][subject(i) % 2];
const measured = { a: noise(1), b: noise(2) };
const tableOf = (columns, rows) => parseTable(csvOf(columns, rows));
const bySubject = Array.from({ length: 40 }, (_, i) => 4 * subject(i));
/** Each row's first row of the same group. */
const firsts = ({ groups }) => groups?.map((group) => groups.indexOf(group));

test.each([
  ["an identifier", { oil_id: subject, ...measured, class: kind }, "grouped-by-column"],
  ["a column of any name", { mouse: (i) => `m${subject(i)}`, ...measured, class: kind }, "grouped-by-column"],
  [
    "the coarser of two identifiers",
    { id: (i) => i >> 1, patient: subject, ...measured, class: kind },
    "grouped-by-column",
  ],
  ["an identifier, with a target", { id: subject, ...measured, target: (i) => subject(i) + 0.5 }, "grouped-by-column"],
  [
    "names that end in a count",
    { name: (i) => `S${subject(i)}_${i % 4}`, ...measured, class: kind },
    "grouped-by-name",
  ],
  [
    "names that end in a word",
    { name: (i) => `S${subject(i)}-${["top", "mid", "low", "root"][i % 4]}`, ...measured, class: kind },
    "grouped-by-name",
  ],
  [
    "names of which the first is bare",
    { name: (i) => `S${subject(i)}${["", "b", "c", "d"][i % 4]}`, ...measured, class: kind },
    "grouped-by-name",
  ],
  [
    "copies",
    {
      id: (i) => i + 1,
      a: (i) => noise(1)(subject(i)),
      b: (i) => noise(2)(subject(i)),
      c: (i) => noise(3)(subject(i)),
      class: kind,
    },
    "grouped-copies",
  ],
])("replicates are grouped by %s", (_, columns, reason) => {
  const table = tableOf(columns);
  const { grouping, ...data } = toDataset(table);
  expect([firsts(data), grouping.reason, data.warnings, reasonsOf(table)]).toEqual([bySubject, reason, [], []]);
  expect(reviewRoles(table).grouping).toEqual(grouping);
  expect(toDataset(table, resolveOptions(table).roles)).toEqual(data);
  const apart = toDataset(table, { group: null });
  expect([apart.groups, apart.grouping, apart.rowNames]).toEqual([undefined, undefined, data.rowNames]);
});

test.each([
  ["a batch of several classes", { batch: (i) => i % 5, ...measured, class: kind }, ["replicates"]],
  [
    "a class with one subject",
    { subject: (i) => (kind(i) === "oak" ? 1 : subject(i) + 2), ...measured, class: kind },
    [],
  ],
  ["names that start with the class", { name: (i) => `${kind(i)}${i}`, ...measured, class: kind }, []],
  ["rows that agree because values are coarse", { p: (i) => i % 3, q: (i) => (i % 5) % 2, class: kind }, []],
  ["one repeated row", { a: (i) => noise(1)(i || 1), b: (i) => noise(2)(i || 1), class: kind }, []],
])("%s makes no groups", (_, columns, warnings) => {
  const table = tableOf(columns);
  expect([toDataset(table).groups, reasonsOf(table)]).toEqual([undefined, warnings]);
});

test("replicates of classes that do not differ validate at chance, and only `group: null` flatters", () => {
  const around = (seed) => (i) => (+noise(seed)(subject(i)) + noise(seed + 9)(i) / 100).toFixed(4);
  const table = tableOf(
    { name: (i) => `S${subject(i)}_${i % 4}`, a: around(1), b: around(2), c: around(3), class: kind },
    400,
  );
  const accuracy = (options) => ep.validate(toDataset(table, options), { classifier: { name: "knn", k: 1 } }).accuracy;
  expect(accuracy({})).toBeLessThan(0.65);
  expect(accuracy({ group: null })).toBeGreaterThan(0.95);
});

test("a column that recodes the label is left out, whichever of the two is the label, unless its role is given", () => {
  const table = tableOf({ ...measured, k: (i) => 7 + (subject(i) % 2), class: kind });
  const rolesFor = (options) => reviewRoles(table, options).roles.slice(2).join(" ");
  expect([rolesFor({}), reasonsOf(table), table.doubts]).toEqual(["ignored label", ["recoded-label"], []]);
  expect([{ label: "k" }, { label: null }, { roles: { k: "feature" } }].map(rolesFor)).toEqual([
    "label ignored",
    "feature category",
    "feature label",
  ]);
  // In a short exercise it may be the answer.
  expect(toDataset(parseTable("p,q,class\n0,0,a\n0,1,a\n1,0,b\n1,1,b")).x.columns).toBe(2);
});

test("classes that many features tell apart are no leak", () => {
  const genes = Array.from({ length: 12 }, (_, j) => [`g${j}`, (i) => 20 * (subject(i) % 2) + +noise(j)(i)]);
  expect(tableOf({ ...Object.fromEntries(genes), class: kind }).doubts).toEqual([]);
});

describe("tables and recordings", () => {
  const curve = (seed) => (i) => (Math.sin((i % 20) / 7) * 9 + noise(seed)(i) / 20).toFixed(3);
  const long = { sample: (i) => `r${Math.floor(i / 20)}`, t: (i) => i % 20 };
  const sample = (name) => parseTable(readFileSync(`${import.meta.dirname}/../../web/samples/${name}.csv`, "utf8"));
  const items = [..."EN"].flatMap((scale) => Array.from({ length: 10 }, (_, j) => [scale + (j + 1), noise(j)]));
  const plain = (seed) => tableOf({ id: (i) => i + 1, a: noise(seed), b: noise(seed + 1) });

  test.each([
    ["pixels", () => sample("digits")],
    ["a questionnaire", () => tableOf(Object.fromEntries(items))],
    ["numbered rows in batches", () => tableOf({ id: (i) => i + 1, batch: (i) => Math.floor(i / 10), ...measured })],
    ["a few visits of each patient", () => tableOf({ patient: subject, time: (i) => i % 4, ...measured })],
    ["timed trials that are no curves", () => tableOf({ ...long, ...measured }, 100)],
    ["several tables of measurements", () => [plain(1), plain(3), plain(5)]],
    ["several tables sorted by class", () => [sample("iris"), sample("wine")]],
  ])("%s: an ordinary table", (_, read) => {
    expect(guessLayout(read())).toBeUndefined();
  });

  test("curves are recordings", () => {
    expect(guessLayout(tableOf({ ...long, A: curve(1), B: curve(2) }, 100))).toBe("long");
    expect(guessLayout(simulateRecordings().map(({ source }) => parseTable(source)))).toBe("files");
    expect(guessLayout([1, 3].map((seed) => tableOf({ A: curve(seed), B: curve(seed + 1) }, 20)))).toBe("files");
    expect(guessLayout(tableOf(Object.fromEntries(Array.from({ length: 9 }, (_, t) => [`A_t${t}`, noise(t)]))))).toBe(
      "wide",
    );
  });

  test("clocks are no sensors", () => {
    const set = toRecordings(tableOf({ timestamp_ms: (i) => 500 * i, timestamp_s: (i) => i / 2, A: curve(1) }));
    expect([set.sensors, set.times[0][2]]).toEqual([["A"], 1000]);
  });

  test("recordings of one subject are grouped", () => {
    const table = tableOf(
      { ...long, subject: (i) => Math.floor(i / 40), A: curve(1), class: (i) => (i < 80 ? "x" : "y") },
      160,
    );
    const { grouping, ...set } = toRecordings(table);
    expect([set.groups, grouping.values.column]).toEqual([[0, 0, 1, 1, 2, 2, 3, 3], "subject"]);
    expect(toRecordings(table, set.decisions)).toEqual(set);
    expect(toRecordings(table, { group: null }).groups).toBeUndefined();
  });
});
