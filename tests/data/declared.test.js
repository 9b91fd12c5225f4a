// The formats that declare their columns: ARFF, LIBSVM, Orange's and MAT.
import { describe, expect, test } from "vitest";
import { applyChoice, parseTable, readTable, reviewRoles, toDataset } from "../../web/data/index.ts";
import { toRows } from "../../web/lib/index.ts";
import { cellsOf, formatFixture, reasonsOf, refusal } from "./support.js";

const rolesOf = ({ columns }) => columns.map(({ role }) => role);
const failure = async (text) => {
  const { reason, values } = await refusal(() => parseTable(text));
  return [reason, values.line];
};

describe("ARFF", () => {
  const header = String.raw`% a comment
@RELATION leaves
@attribute id numeric
@ATTRIBUTE 'leaf\'s length' REAL % in cm
@attribute region{NA, '?', "5 %",
  na}
@attribute picked date "yyyy-MM-dd HH:mm"
@attribute kind {0,1}
@data
`;

  test("dense and sparse instances, with quotes, comments and weights", () => {
    const table = parseTable(`${header}7, 5.1, NA, "2024-03-01 10:00", 1
8\t?\t'?'\t?\t0 % torn\r
{0 9, 2 "5 %", 4 1}, {2}
{0 10,1 -2e-1,2 na}
{0 11, 4 ?}`);
    expect(cellsOf(table)).toEqual([
      ["id", "leaf's length", "region", "picked", "kind"],
      ["7", "5.1", "NA", "2024-03-01 10:00", "1"],
      ["8", null, "?", null, "0"],
      ["9", "0", "5 %", null, "1"],
      ["10", "-0.2", "na", null, "0"],
      ["11", "0", "NA", null, null],
    ]);
    expect(rolesOf(table)).toEqual(["identifier", "feature", "category", "ignored", "label"]);
    expect([table.lines[0], reasonsOf(table), table.doubts]).toEqual([10, ["unused-weights"], []]);
  });

  test("the class is the attribute named so; a numeric last one is in doubt", () => {
    const file = (first) =>
      `@relation r\n@attribute ${first} {a,b}\n@attribute z real\n@data\na,1.5\nb,2.5\na,0.5\nb,4`;
    expect([rolesOf(parseTable(file("Class"))), parseTable(file("Class")).doubts]).toEqual([["label", "feature"], []]);
    const table = parseTable(file("site"));
    expect(rolesOf(table)).toEqual(["category", "target"]);
    const { roles, doubts } = reviewRoles(table, table.doubts[0].choices[1].roles);
    expect([roles, doubts]).toEqual([["category", "feature"], []]);
  });

  test.each([
    ["1,2,NA,?", "ragged-line"],
    ["1,2,N,?,1", "undeclared-value"],
    ["{0 1, 1 2", "bad-line"],
    ["{5 1}", "bad-line"],
    [`${"'a\\".repeat(200_000)}%`, "ragged-line"],
  ])("a bad instance is refused (%#)", async (instance, reason) => {
    expect(await failure(header + instance)).toEqual([reason, 10]);
  });
});

describe("LIBSVM", () => {
  test("what is left out is 0", () => {
    const table = parseTable("# made up\n-1\n+1 1:0.7 3:-1e2 # first\r\n-1 2:.5\n1 3:4");
    const { x, labels, schema } = toDataset(table);
    expect(table.columns.map(({ missing }) => missing)).toEqual([0, 0, 0, 0]);
    expect(toRows(x)).toEqual([
      [0, 0, 0],
      [0.7, 0, -100],
      [0, 0.5, 0],
      [0, 0, 4],
    ]);
    expect([labels, schema.map(({ name }) => name), table.doubts]).toEqual([[-1, 1, -1, 1], ["x1", "x2", "x3"], []]);
  });

  test("a model's features beyond the file's highest index are 0", () => {
    const { schema } = toDataset(parseTable("1 1:2 3:4\n-1 2:5"));
    expect([...toDataset(parseTable("1 1:7 2:8"), { schema }).x.data]).toEqual([7, 8, 0]);
  });

  test("indices from 0, queries, amounts and targets", () => {
    const table = parseTable("0.5;10 qid:1 0:1 1:2\n1.5;20 qid:1 1:3\n2.5;10 qid:2 0:4");
    expect(cellsOf(table).slice(0, 2)).toEqual([
      ["label", "amount", "qid", "x0", "x1"],
      ["0.5", "10", "1", "1", "2"],
    ]);
    expect(rolesOf(table)).toEqual(["target", "ignored", "group", "feature", "feature"]);
  });

  test("many whole numbers are classes if they number them, and else in doubt", () => {
    const file = (label) => Array.from({ length: 90 }, (_, i) => `${label(i % 30)} 1:${(i * 37) % 11} 2:1`).join("\n");
    const [numbered, ages] = [(k) => k + 1, (k) => 20 + 2 * k].map((label) => parseTable(file(label)));
    expect([numbered.columns[0].role, numbered.doubts, ages.columns[0].role]).toEqual(["label", [], "target"]);
    expect(toDataset(ages, ages.doubts[0].choices[1].roles)).toMatchObject({ warnings: [], labels: { length: 90 } });
  });

  test("counts beside times of day are a table", () => {
    expect(parseTable("1 12:30\n2 12:45\n3 13:00").decisions.format).toBe("text");
  });

  test.each(["1 2:", "1 2:1 2:3", "oak 1:2", "1 1:2.3.4"])("%s is refused", async (line) => {
    expect(await failure(`1 1:0.5\n${line}`)).toEqual(["bad-line", 2]);
  });

  test("an index past the limit is refused", async () => {
    expect((await failure("1 1:0.5 2000000:1"))[0]).toBe("table-too-large");
  });
});

describe("Orange", () => {
  const body = "n1\t5.1\t1\tNA\t9\t2\t0\nn2\t?\t2\tnew world\t8\t1\t1\nn3\t4\t1\t~\t7\t1\t1\n";
  const names = "name\tlength\tplot\tclass\tnote\tw\tkind\n";

  test.each([
    `${names}string\tcontinuous\tdiscrete\tNA new\\ world\t\tc\td\nmeta\tunit=cm\t\t\tignore\tweight\tclass\n`,
    `${names}s\tc\td\tNA new\\ world\tc\tc\t0 1\nm\t\t\t\ti\tw\tc\n`,
  ])("three rows declare the types and the roles (%#)", (header) => {
    const table = parseTable(header + body);
    expect(rolesOf(table)).toEqual(["identifier", "feature", "category", "category", "ignored", "ignored", "label"]);
    expect(cellsOf(table).map((cells) => cells[3])).toEqual(["class", "NA", "new world", null]);
    expect([table.lines, reasonsOf(table)]).toEqual([[4, 5, 6], ["unused-weights"]]);
  });

  test("a file that flags no class has none", () => {
    const table = parseTable("a\tclass\ncontinuous\tdiscrete\n\t\n1.5\tx\n2.5\ty\n0.5\tx\n4\ty");
    expect([rolesOf(table), table.doubts]).toEqual([["feature", "category"], []]);
  });

  test("one row of prefixed names", () => {
    const table = parseTable("mS#name,a,D#plot,cC#yield\np,1.5,1,3\nq,2.5,2,4\nr,0.5,1,3");
    expect([cellsOf(table)[0], rolesOf(table)]).toEqual([
      ["name", "a", "plot", "yield"],
      ["identifier", "feature", "category", "target"],
    ]);
  });

  test.each(["S#1,C#2\n1.5,2\n2.5,3", "time\tmass\ns\tt\n\n1.5\t2\n2.5\t3", "a,b\nc,t\nc,c\nt,c"])(
    "%j is plain text",
    (text) => expect(parseTable(text).decisions.format).toBe("text"),
  );
});

describe("MAT", () => {
  const X = [
    [5.1, 1250.5],
    [-0.25, 980],
    [0, 12],
    [7, 0],
    [6.125, 2300.75],
    [4.5, 875.5],
  ];
  const [numbered, spelled] = [
    [1, 2],
    ["oak", "榆"],
  ].map(([a, b]) => [a, a, a, b, b, b]);

  test.each([
    ["plain", numbered, "x1"],
    ["sparse", numbered, "x1"],
    ["across", numbered, "x1"],
    ["cells", spelled, "length"],
  ])("%s.mat needs no question", async (name, classes, first) => {
    const table = await readTable(formatFixture(`${name}.mat`));
    const { x, labels, schema } = toDataset(table);
    expect([toRows(x), labels, schema[0].name, table.doubts, table.warnings]).toEqual([X, classes, first, [], []]);
  });

  test("other arrays are asked about, and those that cannot serve are named", async () => {
    const table = await readTable(formatFixture("several.mat"));
    const [matrix, outcome] = table.doubts;
    expect([toRows(toDataset(table).x), table.warnings[0].values.names]).toEqual([X, "Ytest, cube"]);

    const test = toDataset(await readTable(formatFixture("several.mat"), matrix.choices[1].read));
    expect([toRows(test.x), test.labels, test.warnings]).toEqual([X.slice(0, 4), [1, 1, 1, 2], []]);

    const aged = toDataset(table, applyChoice({}, outcome.choices[1]).roles);
    expect([toRows(aged.x), aged.target[0], aged.labels]).toEqual([X, 5.6, undefined]);
    expect(aged.warnings.map(({ reason }) => reason)).toEqual(["which-matrix"]);
  });

  test("an axis names the features, and a vector of another name is taken as the outcome, in doubt", async () => {
    const table = await readTable(formatFixture("spectra.mat"));
    const { x, target, schema } = toDataset(table);
    expect([toRows(x)[1], [...target], schema.map(({ name }) => name)]).toEqual([
      [1, 5, 9],
      [85.3, 88.45, 83.4, 87.9],
      ["900", "902.5", "905"],
    ]);
    expect(table.doubts.map(({ reason }) => reason)).toEqual(["which-outcome"]);
  });

  test("a big-endian file, with doubles stored as 16-bit integers", async () => {
    const words = [14, 56, 6, 8, 6, 0, 5, 8, 2, 2, 0x1_0001, 0x5800_0000, 3, 8, 0x0001_fffe, 0x0100_0004];
    const body = Buffer.from(Uint32Array.from(words).buffer).swap32();
    const table = await readTable(Buffer.concat([Buffer.from(`${"MATLAB 5.0 MAT-file".padEnd(124)}\x01\0MI`), body]));
    expect(cellsOf(table).slice(1)).toEqual([
      ["1", "256"],
      ["-2", "4"],
    ]);
  });
});
