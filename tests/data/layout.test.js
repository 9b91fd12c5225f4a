import { expect, test } from "vitest";
import { parseTable, toDataset } from "../../web/data/index.ts";
import { cellsOf, doubtsOf, reasonsOf, refusal } from "./support.js";

const read = (text, options) =>
  cellsOf(parseTable(text, options))
    .map((cells) => cells.join("|"))
    .join(" / ");

test.each([
  ["one row", "a,b\n1,2", "a|b / 1|2"],
  ["one column with decimal commas", "x\n1,5\n2,25", "x / 1.5 / 2.25"],
  ["spaces and decimal commas", "a b\n1,5 2,5\n3,25 4", "a|b / 1.5|2.5 / 3.25|4"],
  ["tabs mixed with spaces", "a b c\n1.5 2 3\n4\t5.5 6\n7 8\t1", "a|b|c / 1.5|2|3 / 4|5.5|6 / 7|8|1"],
  ["spaces inside tabbed cells", "id\tv\nA 1\t2.5\nA 2\t", "id|v / A 1|2.5 / A 2|"],
  [
    "wavelengths as names",
    "400,410,420\n.1,.2,.3\n.2,.1,.4\n.3,.3,.2",
    "400|410|420 / 0.1|0.2|0.3 / 0.2|0.1|0.4 / 0.3|0.3|0.2",
  ],
  ["years as names", "land,2019,2020\nA,1.5,2\nB,3,4\nC,2,1", "land|2019|2020 / A|1.5|2 / B|3|4 / C|2|1"],
  ["positions as names", "0,1,2\n5.1,3.5,1.4\n4.9,3,1", "0|1|2 / 5.1|3.5|1.4 / 4.9|3|1"],
  ["repeated names", "a,a,a (2),\n1.5,2,3,4", "a|a (3)|a (2)|x4 / 1.5|2|3|4"],
  ["a last column with no name", "a,b\n1.5,2.5,x\n3.5,4,y", "a|b|x3 / 1.5|2.5|x / 3.5|4|y"],
  ["all text", "hue,size\nred,big\nblue,big\nred,small", "hue|size / red|big / blue|big / red|small"],
  ["all text and no names", "red,big\nblue,big\nred,small", "x1|x2 / red|big / blue|big / red|small"],
  ["no names, and identifiers", "id_1,1.5,2\nid_2,3,4\nid_3,2,1", "x1|x2|x3 / id_1|1.5|2 / id_2|3|4 / id_3|2|1"],
  ["no names, and a sparse first row", ",,3\n1.5,2,3\n4,5,6", "x1|x2|x3 / ||3 / 1.5|2|3 / 4|5|6"],
  ["export details as wide as the table", "Points,3\nBy,me\n\nt,v\n0,1.5\n2,2.5\n3,7", "t|v / 0|1.5 / 2|2.5 / 3|7"],
  ["a word in the first row", "id,v\ns1,oops\ns2,1.5\ns3,2.5\ns4,7", "id|v / s1|oops / s2|1.5 / s3|2.5 / s4|7"],
  ["dashes for no unit", "a,b\n-,-\n1.5,2\n3,4\n2,7", "a|b / 1.5|2 / 3|4 / 2|7"],
  ["names that start with #", "id,a\n#1,1.5\n# note\n#2,3", "id|a / #1|1.5 / #2|3"],
  ["a class named like a summary", "c,a\naverage,1.5\ngood,2\naverage,3", "c|a / average|1.5 / good|2 / average|3"],
  [
    "digits that a number would lose",
    "id,v\n007,1.5\n12345678901234567891,2",
    "id|v / 007|1.5 / 12345678901234567891|2",
  ],
  ["quotes, delimiters and breaks in cells", 'a,b\n1,"x ""y"", z"\n2,"p\r\nq"', 'a|b / 1|x "y", z / 2|p\r\nq'],
  ["marks that are missing only among numbers", "a,b\n-,-\n1.5,+\nn.a.,Na\n2,+", "a|b / |- / 1.5|+ / |Na / 2|+"],
])("%s", (_, text, cells) => {
  expect(read(text)).toBe(cells);
});

test.each([
  ["no corner", "s1,s2\ng1,1.5,2\ng2,4,5", "x1|g1|g2 / s1|1.5|4 / s2|2|5"],
  ["no names", "1.5,2,3\n4,5,6", "x1|x2 / 1.5|4 / 2|5 / 3|6"],
  [
    "several rows of text",
    "class,a,a\nid,s1,s2\ng1,1.5,2\ng2,4,5\ng3,1,1",
    "class|id|g1|g2|g3 / a|s1|1.5|4|1 / a|s2|2|5|1",
  ],
])("samples in columns, with %s", (_, text, cells) => {
  expect(read(text, { transpose: true })).toBe(cells);
});

test.each([
  ["a long row", "a,b,c\n1.5,2,x\n3,5,9,y\n0.5,7,x", "ragged-line", 3],
  ["a short first row", "1.5,2\n4,5.5,6\n7,8,1\n1,1,1", "ragged-line", 1],
  ["a cut last row", "a,b,c\n4,5.5,6\n7,8,1\n3", "ragged-line", 4],
  ["an open quote", 'a,b\n1.5,"x\ny"\n2,"x\n3.5,y', "bad-quote", 4],
  ["ditto marks", 'a,b,c\n1.5,x,1\n2.5,",2\n3.5,",3', "bad-quote", 3],
  ["unquoted decimal commas in one column", "a,b,c\n4,5,2,x\n3,5,4,y\n1,5,7,x", "header-mismatch", 1],
  ["unquoted decimal commas in all", "a,b\n4,5,6,1\n7,8,1,3", "header-mismatch", 1],
  ["a name with a space among spaces", "leaf length mass\n1.5 2\n3 4", "header-mismatch", 1],
  ["numbers that read two ways", "a;b\n2;1,234\n3;5,678", "ambiguous-decimal", 2],
  ["points that may part thousands", "a\tb\n980\t2\n3.750\t5", "ambiguous-decimal", 3],
  ["a word among numbers", "a,b\n1.5,2\n2.5,7\nlost,3\n4,1", "stray-text", 4],
  ["values below a limit", "a,b\n<0.05,1\n0.2,3\n<0.05,7\n0.9,2", "stray-text", 2],
  ["two decimal marks", "a;b\n1.5;2,5\n5.25;3,5\n2.5;7", "stray-text", 2],
  ["mixed units", "a,b\n1.5,3 mg\n2.5,4 mg\n7,9 g", "stray-text", 2],
  ["infinity", "a,b\n1.5,2\n1e999,7\n4,1", "stray-text", 3],
  ["samples in columns", "gene,s1,s2,s3\nkind,a,b,a\ng1,1.5,2,3\ng2,4,5,6\ng3,7,1,2", "line-of-text", 2],
])("%s is refused with its line", async (_, text, reason, line) => {
  const error = await refusal(() => toDataset(parseTable(text)));
  expect([error.reason, error.values.line]).toEqual([reason, line]);
  expect(error.message).toMatch(new RegExp(`line ${line}\\b`, "i"));
});

test("a stray word leaves its column numeric, and is missing on request", () => {
  const table = parseTable(
    `a,b\n${Array.from({ length: 300 }, (_, i) => `${i === 200 ? "lost" : i / 4},${i % 50}`).join("\n")}`,
  );
  expect(table.warnings).toMatchObject([{ reason: "stray-text", values: { row: 200, line: 202, column: "a" } }]);
  const { x, schema } = toDataset(table, { strays: "missing" });
  expect([schema[0], x.data[398], x.data[400]]).toEqual([{ name: "a" }, 49.75, Number.NaN]);
  expect(toDataset(table, { ignore: ["a"] }).x.columns).toBe(1);
});

const measured = "4.5,12.1\n6.25,7.4\n5,30.2\n8,11.3\n6.35,40.6";
const labelled = `a,b,class\n${measured.replace(/$/gm, ",oak")}`;

// NumPy gives the sums 30.1 and 101.6, the means 6.02 and 20.32, and the deviations 1.3632 and 14.3592.
test.each([
  ["sums", `${labelled}\n30.1,101.6,`, [7]],
  ["sums, means and deviations", `${labelled}\n30.1,101.6,\n6.02,20.32,\n1.36,14.4,`, [7, 8, 9]],
  ["one column's sum", `${labelled}\n,101.6,`, [7]],
  ["sums under a word of any language", `${labelled}\n30.1,101.6,yhteensä`, [7]],
  ["sums in a table of numbers alone", `a,b\n${measured}\n30.1,101.6`, [7]],
  ["sums beside a row number", "a,b,class,no\n1.5,2.2,oak,1\n3,9,oak,2\n2,4,oak,3\n7,1,oak,4\n13.5,16.2,,5", [6]],
  ["a sample at the centre", `${labelled}\n6.02,20.32,oak`, []],
  ["a centre point with no response", "t,p,y\n100,10,55\n140,10,61\n100,30,58\n140,30,70\n120,20,", []],
  ["an unlabelled sample", `${labelled}\n6.02,22,`, []],
  ["an unlabelled sample that is near the mean by chance", `${labelled}\n6,20,`, []],
  ["a sample with one cell like a sum", `${labelled}\n30.1,9,`, []],
  ["a labelled sample whose only cell is like a sum", `${labelled}\n30.1,,oak`, []],
  ["a single column that ends on its sum", "a\n-4\n3\n3\n2.5\n4.5", []],
  ["a short textbook table", "a,b\n1.5,2\n2,1\n3.5,3", []],
])("a last row of %s", (_, text, lines) => {
  const table = parseTable(text);
  expect(table.decisions.skipped.map(({ line }) => line)).toEqual(lines);
  expect(doubtsOf(table)).not.toContain("totals-or-samples");
  expect(table.rows).toBe(text.split("\n").length - 1 - lines.length);
  expect(table.columns[2]?.levels ?? ["oak"]).toEqual(["oak"]);
});

test.each([
  ["its numbers", `${labelled}\n30.1,101.6,`],
  ["its name", `name,a,b\n${measured.replace(/^/gm, "leaf,")}\nTotal,30.1,101.6`],
])("a last sample that looks like a total by %s is kept on request, and a note below it is not", (_, text) => {
  const noted = `${text}\n\nSource: a field book`;
  expect(parseTable(noted).rows).toBe(5);
  const table = parseTable(noted, { totals: "keep" });
  expect(table.columns.find(({ name }) => name === "a").values[5]).toBe(30.1);
  expect(table.decisions.skipped.map(({ line }) => line)).toEqual([9]);
});

test("a last column of sums is left out when the samples stand in columns", () => {
  const table = parseTable("id,p,q,r,s,t,all\ng1,4.5,6.25,5,8,6.35,30.1\ng2,12,7,30,11,40.5,100.5", {
    transpose: true,
  });
  expect([toDataset(table).rowNames, reasonsOf(table)]).toEqual([[..."pqrst"], ["skipped-total-sample"]]);
});

test("the codes 1.1 and 1.10 are two classes, in any file that has either, where 1 and 1.0 are one", () => {
  const withClasses = (codes) =>
    parseTable(`v,class\r\n${[...codes, ...codes].map((code, i) => `${i / 8},${code}\r\n`).join("")}`);
  const table = withClasses(["1.1", "1.2", "1.10"]);
  expect(toDataset(table).labels.slice(0, 3)).toEqual(["1.1", "1.2", "1.10"]);
  expect(doubtsOf(table)).toEqual(["similar-levels"]);
  expect(toDataset(table, { roles: { class: "category" } }).schema[1].levels).toEqual(["1.1", "1.10", "1.2"]);
  expect(toDataset(table, { label: null }).x.data[5]).toBe(1.1);
  expect(toDataset(withClasses(["1", "1.0", "2"])).labels.slice(0, 3)).toEqual([1, 1, 2]);
  expect(toDataset(withClasses(["1.10", "1.2"])).labels.slice(0, 2)).toEqual(["1.10", "1.2"]);
});

test("options settle what the file leaves open", () => {
  expect(read("a;b\n2;1,234", { decimal: "." })).toBe("a|b / 2|1234");
  expect(read("a;b\n2;1,234", { decimal: "," })).toBe("a|b / 2|1.234");
  expect(read("5,3\n4,5\n7,1", { header: true })).toBe("5|3 / 4|5 / 7|1");
  expect(read("p,q\nr,s", { header: false })).toBe("x1|x2 / p|q / r|s");
  expect(read("a:b\n1:2.5", { delimiter: ":" })).toBe("a|b / 1|2.5");
  expect(reasonsOf(parseTable('a,b\n2,"1,234"'))).toEqual(["comma-as-thousands"]);
});
