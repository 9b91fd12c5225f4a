import { expect, test } from "vitest";
import {
  columnLabels,
  cutName,
  nameParts,
  parseTable,
  reviewRoles,
  takeRows,
  toDataset,
} from "../../web/data/index.ts";
import { load, toRows } from "../../web/lib/index.ts";
import { cellsOf, csvOf, refusal } from "./support.js";

const ep = await load();

const tableOf = (columns) => parseTable(csvOf(columns));
const noise = (i) => (((i * 37) % 41) / 8).toFixed(3);
const kind = (i) => (i < 20 ? "a" : "b");
const other = (i) => ["p", "q", "r"][i % 3];

test.each([
  [{ SampleID: (i) => 900 - 7 * i, v: noise, class: kind, site: other }, "identifier feature label category"],
  [{ n: (i) => i + 1, v: noise, site: other, tree: kind }, "identifier feature category label"],
  [{ "": (i) => 5 * i, v: noise, code: (i) => `k${i}` }, "identifier feature identifier"],
  [{ count: (i) => (i * 37) % 41, NO: (i) => (i * 7) % 41, lipid: noise }, "feature feature feature"],
  [{ v: noise, grade: (i) => i % 3 }, "feature label"],
  [{ x: noise, y: (i) => noise(i + 9) }, "feature feature"],
  [{ v: noise, target: (i) => noise(i + 9), site: other }, "feature target category"],
  [{ v: noise, Name: kind }, "feature label"],
  [{ 编号: (i) => 2 * i, 类别: (i) => i % 2, v: noise }, "identifier label feature"],
  [{ v: noise, tree: kind, day: (i) => `2024-03-0${1 + (i % 4)}`, note: () => "" }, "feature label ignored ignored"],
])("roles are guessed (%#)", (columns, roles) => {
  const table = tableOf(columns);
  expect(table.columns.map(({ role }) => role).join(" ")).toBe(roles);
  for (const { reason } of table.columns) expect(reason.message).toMatch(/^It/);
});

test("given roles replace guesses, and the others stay", () => {
  const table = tableOf({ id: (i) => `s${i}`, v: noise, dose: (i) => i % 4, site: other, class: kind });
  const rolesFor = (options) => reviewRoles(table, options).roles.join(" ");
  expect(rolesFor({ label: "site" })).toBe("identifier feature feature label category");
  expect(rolesFor({ target: 1, ignore: [3] })).toBe("identifier target feature ignored category");
  expect(rolesFor({ label: null, group: "site" })).toBe("identifier feature feature group category");
  const data = toDataset(table, { roles: { dose: "category", site: "ignored" } });
  expect(data.schema).toEqual([{ name: "v" }, { name: "dose", levels: ["0", "1", "2", "3"] }]);
  expect([data.rowNames[3], data.labels[39], data.groups]).toEqual(["s3", "b", undefined]);
  expect(columnLabels(table.columns[2]).slice(0, 3)).toEqual([0, 1, 2]);
});

test.each([
  [{ label: "kind" }, "unknown-column"],
  [{ label: 7 }, "unknown-column"],
  [{ label: "v", ignore: ["v"] }, "two-roles"],
  [{ roles: { v: "label", class: "label" } }, "shared-role"],
  [{ roles: { v: "weight" } }, "wrong-type"],
  [{ roles: { class: "feature" } }, "stray-text"],
  [{ ignore: ["v"] }, "no-features"],
  [{ group: { end: -1 } }, "no-names"],
  [{ labels: "class" }, "unknown-option"],
])("%j is refused", async (options, reason) => {
  expect((await refusal(() => toDataset(tableOf({ v: noise, class: kind }), options))).reason).toBe(reason);
});

test("a label is cut from a name", () => {
  expect(nameParts("龙井 S01_2b")).toEqual(["龙井", "S", "01", "2", "b"]);
  expect(
    [{ end: 1 }, { end: -1 }, { start: -1 }, { start: 5 }, { pattern: "_(\\d)" }].map((part) => cutName("S01_2", part)),
  ).toEqual(["S", "S01", "2", null, "2"]);
  const data = toDataset(tableOf({ tube: (i) => `${kind(i)}${i % 5}`, v: noise }), {
    label: { column: "tube", end: 1 },
  });
  expect([data.labels[0], data.labels[39], data.schema]).toEqual(["a", "b", [{ name: "v" }]]);
});

test("two spellings of an accent are one value", () => {
  expect(parseTable("v,class\n1.5,a\n2,a\n7,e\u0301\n4,\u00e9").columns[1].levels).toEqual(["a", "é"]);
});

test("a model's schema decides the columns of a new file", async () => {
  const doors = ["02", "3.0", "5more"];
  const training = toDataset(
    tableOf({ v: noise, doors: (i) => doors[i % 3], site: (i) => other(i >> 1), class: kind }),
  );
  const model = { kind: "select", schema: training.schema, features: [0, 1, 2], outputNames: ["v", "doors", "site"] };
  // Alone, v would be a row number, doors a quantity, and site an identifier.
  const fresh = parseTable("site,extra,doors,v\nr,0.5,3.0,1\nq,0.7,02,2\np,0.1,3.0,3");
  const data = toDataset(fresh, { schema: model.schema });
  expect(toRows(ep.transform(model, data).x)).toEqual([
    [1, 1, 2],
    [2, 0, 1],
    [3, 1, 0],
  ]);
  expect(data.labels).toBeUndefined();
  const lacking = (text) => refusal(() => ep.transform(model, toDataset(parseTable(text), { schema: model.schema })));
  for (const text of ["v\n1.5", "other\n1.5"]) expect((await lacking(text)).reason).toBe("missing-columns");
});

test("rows are taken with their lines, strays and levels", () => {
  const table = takeRows(parseTable("id,v,class\n01,1.5,a\n02,,b\n03,lost,c\n04,2.5,a\n05,7,b"), [2, 3]);
  expect(cellsOf(table).slice(1)).toEqual([
    ["03", "lost", "c"],
    ["04", "2.5", "a"],
  ]);
  expect([table.columns[1].missing, table.columns[2].levels]).toEqual([0, ["a", "c"]]);
  expect(reviewRoles(table).warnings[0].values).toMatchObject({ row: 0, line: 4 });
});
