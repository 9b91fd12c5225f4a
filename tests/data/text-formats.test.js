// Encodings, gzip, and lines that are quoted whole.
import { constants, deflateRawSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { limits, parseTable, readRecordings, readTable, writeCsv } from "../../web/data/index.ts";
import { cellsOf, fixture, refusal } from "./support.js";

describe("encodings", () => {
  /** Two classes, given as their bytes. */
  const file = (first, second, rowsBefore = 0) => {
    const [a, b] = [first, second].map((hex) => Buffer.from(hex, "hex").toString("latin1"));
    return Buffer.from(`a,class\n${"1.5,?\n".repeat(rowsBefore)}1.5,${a}\n2.5,${b}\n0.5,${a}\n4.5,${b}\n`, "latin1");
  };
  const classesOf = ({ columns }) => new Set(columns[1].levels);
  const encodingDoubt = ({ doubts }) => doubts.find(({ reason }) => reason === "which-encoding");

  test.each([
    ["zh-CN", "cac7", "b7f1", ["是", "否"]],
    ["zh", "c4d0", "c5ae", ["男", "女"]],
    ["zh-TW", "ac4f", "a75f", ["是", "否"]],
    ["ja-JP", "82a082e8", "82c882b5", ["あり", "なし"]],
    ["ko-KR", "bfb9", "bec6b4cfbfc0", ["예", "아니오"]],
    ["en-GB", "6368ea6e65", "b043", ["chêne", "°C"]],
    ["zh-CN", "e698af", "c3a9", ["是", "é"]],
  ])("a few words in %s", async (locale, first, second, classes) => {
    const table = await readTable(file(first, second), { locale });
    expect([classesOf(table), encodingDoubt(table)]).toEqual([new Set(classes), undefined]);
  });

  test.each([
    ["en-US", "cac7", "b7f1", ["是", "否"]],
    ["en-US", "c4d0", "c5ae", ["男", "女"]],
    ["zh-CN", "6368ea6e65", "b043", ["chêne", "°C"]],
    ["zh-CN", "92b782b3", "834e83898358", ["長さ", "クラス"]],
  ])("words from elsewhere than %s raise a doubt that shows them", async (locale, first, second, classes) => {
    const { choices } = encodingDoubt(await readTable(file(first, second), { locale }));
    const { read } = choices.find(({ message }) => message.startsWith(classes.join(", ")));
    const table = await readTable(file(first, second), { locale, ...read });
    expect([classesOf(table), encodingDoubt(table)]).toEqual([new Set(classes), undefined]);
  });

  test("the first word may come after a megabyte", async () => {
    const table = await readTable(file("cac7", "b7f1", 200_000), { locale: "zh-CN" });
    expect(classesOf(table)).toEqual(new Set(["是", "否"]));
  });
});

describe("gzip", () => {
  test.each(["gbk.csv", "sheets.xlsx"])("%s reads the same", async (name) => {
    expect(await readTable(gzipSync(fixture(name)))).toEqual(await readTable(fixture(name)));
  });

  test("a recording's name loses both endings", async () => {
    const source = gzipSync(`time,s\n${Array.from({ length: 30 }, (_, i) => `${i},${Math.sin(i)}`).join("\n")}`);
    const { rowNames } = await readRecordings(["tea1", "tea2"].map((name) => ({ name: `${name}.csv.gz`, source })));
    expect(rowNames).toEqual(["tea1", "tea2"]);
  });

  test("a cut or altered file is refused", async () => {
    const whole = gzipSync(fixture("clean.csv"), { level: 0 });
    for (const bytes of [whole.subarray(0, -9), Buffer.from(whole).fill("7", 60, 61), gzipSync(whole)]) {
      expect((await refusal(() => readTable(bytes))).message).toMatch(/gzip (file is damaged|archive)/);
    }
  });

  test("the limit holds against what it inflates to", async () => {
    const block = deflateRawSync(Buffer.alloc(limits.fileBytes / 100, "1,2\n"), {
      finishFlush: constants.Z_FULL_FLUSH,
    });
    const bomb = Buffer.concat([gzipSync("").subarray(0, 10), ...Array(1000).fill(block)]);
    expect((await refusal(() => readTable(bomb))).reason).toBe("unpacks-too-large");
  });
});

describe("lines quoted whole", () => {
  const expected = [
    ["a", "b", "kind"],
    ["1.5", "2", "x, y"],
    ["2.5", "3", "z"],
  ];

  test.each([
    '"a,""b"",kind"\n"1.5,2,""x, y"""\n"2.5,3,z"\n',
    '"a,b,kind";;\r\n"1.5,2,""x, y""";;\r\n"2.5,3,z";;\r\n',
    'a,b,kind\n"1.5,2,""x, y"""\n2.5,3,z',
    '"a;b;kind"\n"1,5;2;x, y"\n"2,5;3;z"',
    '"a\tb\tkind"\n"1.5\t2\tx, y"\n"2.5\t3\tz"',
  ])("%j is opened", (text) => expect(cellsOf(parseTable(text))).toEqual(expected));

  test.each([
    ['"mass"\n"1,5"\n"2,5"\n"3,25"', "1.5"],
    ['name\n"Li, 1"\n"Wu, 2"\n"Xu, 3"', "Li, 1"],
    ['"sample name"\n"plot 1"\n"plot 2"', "plot 1"],
    ['"Leaves, spring",\n"North, shade",\n\na,b\n1.5,2\n2.5,3', "1.5"],
    ['"Leaves, spring"\n\na,b\n1.5,2\n2.5,3', "1.5"],
  ])("%j is left alone", (text, first) => expect(cellsOf(parseTable(text, { header: true }))[1][0]).toBe(first));
});

test.each([" =1+1", "\t@a", " -x", "' =1", " '+b", "'a", "''=1"])("%j comes back from CSV, trimmed", (text) => {
  const table = parseTable(
    writeCsv([
      [text, "b"],
      [text, 1.5],
      ["z", 2.5],
    ]),
    { header: true },
  );
  expect(cellsOf(table).map(([first]) => first)).toEqual([text.trim(), text.trim(), "z"]);
});
