// Every table here is simulated.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { applyChoice, parseTable, readTable, resolveOptions, reviewRoles, toDataset } from "../../web/data/index.ts";
import { cellsOf, csvOf, doubtsOf, fixture, fixtures, noise, reasonsOf, refusal } from "./support.js";

const kind = (i) => ["oak", "elm"][i % 2];
const measured = { a: noise(1), b: noise(2) };
const featuresOf = (data) => data.schema.map(({ name }) => name).join(" ");
const labelOf = ({ columns }) => columns.find(({ role }) => role === "label")?.name;
const withoutNotes = ({ warnings, grouping, ...data }) => data;
const spectrum = (name) =>
  Object.fromEntries(Array.from({ length: 12 }, (_, j) => [name(j), (i) => (+noise(3)(i) + j / 7).toFixed(3)]));

const leaves =
  "name,a,b,class\nP1,4.5,12.1,oak\nP2,6.25,7.4,oak\nP3,5,30.2,oak\nP4,8,11.3,elm\nP5,6.35,40.6,elm\nP6,3.1,22,elm";
// By hand: oak has the means 5.25 and 16.567, elm 5.817 and 24.633, and all six 5.533 and 20.6.
const classMeans = `${leaves}\noak,5.25,16.567,\nelm,5.817,24.633,`;

/** The doubt, its file, what to look at, and what each choice gives. The taken one is starred. */
const cases = [
  [
    "which-label",
    csvOf({ ...measured, shade: (i) => "pqr"[i % 3], tree: kind }),
    (data) => data.labels?.[0],
    ["*oak", "p", undefined],
  ],
  ["any-label", csvOf({ ...measured, speed: (i) => 15 * (1 + (i % 4)) }), featuresOf, ["a b", "*a b speed"]],
  ["which-label", csvOf({ f1: noise(1), f2: noise(2), f3: (i) => i % 3 }), featuresOf, ["*f1 f2", "f1 f2 f3"]],
  ["any-label", csvOf({ Q1: (i) => i % 5, Q2: (i) => i % 4, Q3: (i) => i % 3 }), featuresOf, ["Q1 Q2", "*Q1 Q2 Q3"]],
  ["totals-or-samples", classMeans, ({ x }) => x.rows, ["*8", 6]],
  ["totals-or-samples", `${leaves}\n,5.533,20.6,`, ({ x }) => x.rows, ["*7", 6]],
  ["totals-or-samples", `${leaves}\nTotal,7.7,9.5,elm`, ({ x }) => x.rows, ["*7", 6]],
  [
    "totals-or-samples",
    `${leaves.replace("\nP4", "\noak mean,5.25,16.567,oak\nP4")}\nelm mean,5.817,24.633,elm`,
    ({ rowNames }) => rowNames[3],
    ["*oak mean", "P4"],
  ],
  [
    "written-once",
    csvOf({ class: (i) => (i % 20 ? "" : kind(i / 20)), ...measured }),
    ({ labels }) => labels[21],
    ["*elm", null],
  ],
  ["na-or-value", csvOf({ ...measured, class: (i) => ["EU", "NA", "AS"][i % 3] }), (d) => d.labels[1], ["*NA", null]],
  [
    "na-or-value",
    csvOf({ ...measured, class: (i) => ["ALL", "NA", "AML"][i % 3] }),
    (d) => d.labels[1],
    ["NA", "*null"],
  ],
  [
    "similar-levels",
    csvOf({ ...measured, class: (i) => ["Oak", "ｏａｋ", "oak", "oak", "elm"][i % 5] }),
    ({ labels }) => [...new Set(labels)].join(" "),
    ["*Oak ｏａｋ oak elm", "oak elm"],
  ],
  ["counter-or-feature", csvOf({ dose: (i) => i + 1, ...measured, class: kind }), featuresOf, ["*dose a b", "a b"]],
  [
    "counter-or-feature",
    csvOf({ plot: (i) => i + 1, ...measured, class: (i) => kind(Math.floor(i / 20)) }),
    featuresOf,
    ["plot a b", "*a b"],
  ],
  ["clock-or-feature", csvOf({ time_ms: (i) => 20 + 500 * i, ...measured }), featuresOf, ["*a b", "time_ms a b"]],
  ["clock-or-feature", csvOf({ at: (i) => 1.7e9 + 60 * i, ...measured }), featuresOf, ["*a b", "at a b"]],
  ["place-or-feature", csvOf({ lat: noise(3), lon: noise(4), ...measured }), featuresOf, ["*lat lon a b", "a b"]],
  [
    "codes-or-feature",
    csvOf({ well: (i) => `${3 + i}E${2 + (i % 5)}`, a: noise(1), class: kind }),
    ({ schema }) => schema[0].levels?.length ?? schema[0].name,
    ["*a", 40, "well"],
  ],
  [
    "codes-or-feature",
    csvOf({ "zip code": (i) => [10115, 80331, 20095][i % 3], a: noise(1), class: kind }),
    ({ schema }) => schema[0].levels?.length ?? schema[0].name,
    ["a", "*3", "zip code"],
  ],
  ...[(j) => `${850 + 2 * j}nm`, (j) => `x_${j + 1}`].map((name) => [
    "response-or-feature",
    csvOf({ ...spectrum(name), fat: noise(1), water: noise(2) }),
    ({ x, target }) => `${x.columns} ${target?.[0]}`,
    [`12 ${+noise(1)(0)}`, `12 ${+noise(2)(0)}`, "*12 undefined", "14 undefined"],
  ]),
  [
    "near-leak",
    csvOf({ ...measured, bill: (i) => (i % 2) * 20 + +noise(3)(i), class: kind }),
    featuresOf,
    ["*a b bill", "a b"],
  ],
  [
    "near-leak",
    csvOf({ ...measured, p: (i) => +(i % 3 === 0), q: (i) => +(i % 3 === 1), class: (i) => i % 3 }),
    featuresOf,
    ["*a b p q", "a b"],
  ],
  [
    "near-leak",
    csvOf({ ...measured, cage: (i) => 1 + (i % 10), class: kind }),
    (data) => `${featuresOf(data)} ${new Set(data.groups).size}`,
    ["*a b cage 0", "a b 0", "a b 10"],
  ],
  ...[{ patient: (i) => i >> 2 }, { name: (i) => `S${i >> 2}_${i % 4}` }].map((names) => [
    "replicates-or-samples",
    csvOf({ ...names, ...measured, class: (i) => kind(i === 3 ? 1 : i >> 2) }),
    ({ groups }) => new Set(groups).size,
    ["*0", 10],
  ]),
  [
    "samples-in-columns",
    "gene,s1,s2,s3\nTP53,1.5,2,3\nMYC,4,5.5,1\nEGFR,7,1,2.5\nKRAS,2,6,4.5",
    featuresOf,
    ["*s1 s2 s3", "TP53 MYC EGFR KRAS"],
  ],
  ["names-or-sample", "2,3.5,4,7,9.5\n3,9,2.5,8,4.5\n5,1,7.5,3,9.5\n1,6,3.5,9,2.5", ({ x }) => x.rows, ["*4", 3]],
];

describe.each(cases)("%s (%#)", (reason, text, look, outcomes) => {
  const table = parseTable(text);
  const open = toDataset(table);

  test("is asked, and travels with the dataset", () => {
    expect(doubtsOf(table)).toEqual([reason]);
    expect(open.warnings).toEqual([{ reason, message: table.doubts[0].message, values: table.doubts[0].values }]);
    expect(structuredClone(table)).toEqual(table);
  });

  test("each choice settles it, and the taken one changes nothing", () => {
    const seen = table.doubts[0].choices.map((choice) => {
      const { read, roles } = applyChoice({}, choice);
      const answered = parseTable(text, read);
      const data = toDataset(answered, roles);
      expect(doubtsOf(reviewRoles(answered, roles))).not.toContain(reason);
      if (choice.taken) expect(withoutNotes(data)).toEqual(withoutNotes(open));
      return choice.taken ? `*${look(data)}` : look(data);
    });
    expect(seen).toEqual(outcomes);
  });

  test("the resolved options give the same, and leave nothing to ask", () => {
    const { read, roles } = JSON.parse(JSON.stringify(resolveOptions(table)));
    const again = parseTable(text, read);
    expect(cellsOf(again)).toEqual(cellsOf(table));
    expect(toDataset(again, roles)).toEqual({ ...withoutNotes(open), warnings: [] });
  });
});

test("answers about different columns add up", () => {
  const text = csvOf({
    class: (i) => (i % 20 ? "" : kind(i / 20)),
    zone: (i) => ["EU", "NA", "AS"][i % 3],
    ...measured,
  });
  const declined = parseTable(text).doubts.map(({ choices }) => choices[1]);
  const table = parseTable(text, declined.reduce(applyChoice, {}).read);
  expect([table.doubts, table.columns[0].missing, table.columns[1].missing]).toEqual([[], 38, 13]);
});

test("a doubt names the lines that it concerns, and goes with the column that is left out", () => {
  expect(parseTable(classMeans).doubts[0].lines).toEqual([8, 9]);
  const table = parseTable(
    csvOf({ zone: (i) => (i === 4 ? "NA" : ["EU", "AS", "AF"][i % 3]), ...measured, class: kind }),
  );
  expect([table.doubts[0].lines, reviewRoles(table, { ignore: ["zone"] }).doubts]).toEqual([[6], []]);
});

test.each([
  [{ class: { fill: true } }, "unknown-option"],
  [{ class: { keep: "NA" } }, "wrong-type"],
  [{ class: null }, "wrong-type"],
])("the columns %j are refused", async (columns, reason) => {
  expect((await refusal(() => parseTable(leaves, { columns }))).reason).toBe(reason);
});

describe("ordinary files raise none", () => {
  const samples = `${import.meta.dirname}/../../web/samples`;
  const names = readdirSync(samples).filter((name) => name.endsWith(".csv"));

  test("the fixtures", async () => {
    for (const name of readdirSync(fixtures).filter((name) => name !== "sheets.xlsx")) {
      const { doubts } = await readTable(fixture(name), { transpose: name === "samples-in-columns.csv" });
      expect([name, doubts]).toEqual([name, []]);
    }
  });

  test.each(names)("%s, and its label is the same or asked for when columns move or are added", (name) => {
    const rows = readFileSync(`${samples}/${name}`, "utf8").trim().split("\n");
    const table = parseTable(rows.join("\n"));
    expect(table.doubts).toEqual([]);
    for (const change of [
      (cells) => cells.toReversed(),
      (cells) => cells.slice(0, -1).toSpliced(2, 0, cells.at(-1)),
      (cells, i) => [...cells, i ? noise(1)(i) : "extra"],
      (cells, i) => [...cells, i ? ["Ann", "Bo", "Cy"][i % 3] : "operator"],
      (cells, i) => [...cells, i ? 1 + (i % 4) : "shelf"],
    ]) {
      const changed = parseTable(rows.map((row, i) => change(row.split(","), i)).join("\n"));
      const label = labelOf(table);
      if (label && labelOf(changed) !== label) expect(changed.doubts[0]?.columns).toContain(label);
    }
  });

  test.each([
    ["one class", { ...measured, class: () => "oak" }],
    ["unlabelled rows", { ...measured, class: (i) => (i % 7 === 3 ? "NA" : kind(i)) }],
    ["unlabelled last rows", { ...measured, class: (i) => (i > 33 ? "" : kind(i)) }],
    ["yes, no and NA", { ...measured, smokes: (i) => ["YES", "NO", "NA"][i % 3], class: kind }],
    ["doses as powers of ten", { dose: (i) => `1e${3 + (i % 3)}`, ...measured, class: kind }],
    ["a time that is measured", { time: noise(3), ...measured, class: kind }],
    ["protein as the first measurement", { protein: noise(3), ...measured, class: kind }],
    [
      "a sex and a year beside the label",
      { sex: (i) => "MFF"[i % 3], tree: kind, ...measured, year: (i) => 2020 + (i % 3) },
    ],
    ["a labelled spectrum", { ...spectrum((j) => `${400 + j}.5`), tree: kind }],
  ])("%s", (_, columns) => {
    const table = parseTable(csvOf(columns));
    expect([table.doubts, labelOf(table)]).toEqual([[], "class" in columns ? "class" : "tree"]);
  });
});

describe("what the file settles", () => {
  test("a spectrum's last channel is no label", () => {
    const table = parseTable(csvOf({ ...spectrum((j) => `${900 - j}.5`), 880.5: (i) => 1 + (i % 3) }));
    expect([labelOf(table), toDataset(table).x.columns, table.doubts]).toEqual([undefined, 13, []]);
  });

  test("a column named as a type is taken before a colour", () => {
    expect(labelOf(parseTable(csvOf({ 类型: kind, ...measured, 颜色: (i) => "红绿蓝"[i % 3] })))).toBe("类型");
  });

  test("1E2 and 10E1 are two classes", () => {
    expect(
      toDataset(parseTable(csvOf({ ...measured, class: (i) => ["1E2", "10E1"][i % 2] }))).labels.slice(0, 2),
    ).toEqual(["1E2", "10E1"]);
  });

  test("a variable of an exercise may run 1, 2, 3", () => {
    const data = toDataset(parseTable("x1,x2,class\n1,2,a\n2,3,a\n3,3,b\n4,6,b"));
    expect([featuresOf(data), data.warnings]).toEqual(["x1 x2", []]);
    expect(featuresOf(toDataset(parseTable(csvOf({ x: (i) => i + 1, y: noise(1) }))))).toBe("x y");
  });

  test.each([(i) => `${10 + i / 4}%`, (i) => `$${3 + i}`])("one word among units is a stray (%#)", (cell) => {
    const table = parseTable(csvOf({ share: (i) => (i === 0 ? "lost" : cell(i)), ...measured }));
    const { x } = toDataset(table, { strays: "missing" });
    expect([reasonsOf(table), x.data[0], x.data[12]]).toEqual([
      ["stray-text"],
      Number.NaN,
      +cell(4).replace(/[$%]/, ""),
    ]);
  });

  test("sample numbers may have a suffix", () => {
    expect(toDataset(parseTable("spot,a\n01,1.5\n02,3\n03a,2\n03b,7\n04,4")).rowNames).toEqual([
      "01",
      "02",
      "03a",
      "03b",
      "04",
    ]);
  });

  const body = "1,0.52,0.44,0.54\n2,0.63,0.4,0.49\n3,0.49,0.55,0.36\n4,0.59,0.56,0.32";
  const plants = "p1,8.2,32.5,5.7,3.1,x\np2,8.1,21,4.1,2.8,y\np3,5.4,36.8,8.9,2.4,x\np4,6.5,11,8.7,1.1,y";
  const joined = "name|leaf length|leaf mass|root length|root mass|class";
  test.each([
    ["last columns that are empty", `id,a,b,c,d,e\n${body.replace(/$/gm, ",,")}`, "id|a|b|c|d|e"],
    ["a # above the row numbers", `#,900,910,920\n${body}`, "#|900|910|920"],
    ["an axis in a comment", `# 890,900,910,920\n${body}`, "890|900|910|920"],
    ["an axis within the values' range", `,0.4,0.5,0.6\n${body}`, "x1|0.4|0.5|0.6"],
    ["two rows", `name,leaf,,root,,class\n,length,mass,length,mass,\n${plants}`, joined],
    ["two rows, filled out", `name,leaf,leaf,root,root,class\nname,length,mass,length,mass,class\n${plants}`, joined],
    ["groups above names", `,leaf,,root,,\nname,length,mass,length,mass,class\n${plants}`, joined],
    [
      "years below groups",
      `name,N,,P,,class\n,2020,2021,2020,2021,\n${plants}`,
      "name|N 2020|N 2021|P 2020|P 2021|class",
    ],
  ])("a header of %s", (_, text, names) => {
    const table = parseTable(text);
    expect([cellsOf(table)[0].join("|"), table.rows, table.warnings]).toEqual([names, 4, []]);
  });

  test.each([
    ",pathway,s1,s2,s3,s4\nstatus,,a,a,b,b\ng1,up,1.5,2,3,1\ng2,down,4,5,6,2\ng3,up,7,1,2,9",
    ",m/z,s1,s2,s3,s4,note\n,status,a,a,b,b,\ng1,101.2,1.5,2,3,1,weak\ng2,88.1,4,5,6,2,good\ng3,310.7,7,1,2,9,good",
  ])("samples in columns may have annotations on both axes (%#)", (text) => {
    const table = parseTable(text, { transpose: true });
    const { x, labels, rowNames } = toDataset(table);
    expect([[...x.data.slice(0, 3)], labels, rowNames]).toEqual([[1.5, 4, 7], [..."aabb"], ["s1", "s2", "s3", "s4"]]);
    expect(reasonsOf(table)).toEqual(["feature-notes"]);
  });
});
