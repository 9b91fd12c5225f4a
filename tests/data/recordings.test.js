import { expect, test } from "vitest";
import { guessLayout, parseTable, readRecordings } from "../../web/data/index.ts";
import { deserialize, load, serialize, toRows } from "../../web/lib/index.ts";
import { simulateRecordings } from "../../web/samples/enose.ts";
import { reasonsOf, refusal } from "./support.js";

const ep = await load();

const expected = {
  sensors: ["A", "B"],
  curves: [
    [
      [1.5, 9],
      [2.5, 7],
      [4, 8],
    ],
    [
      [3, 6],
      [5.5, 2],
    ],
  ],
  times: [
    [0, 2, 4],
    [0, 2],
  ],
  labels: ["tea", "wine"],
};
const files = (...sources) => sources.map((source, i) => ({ name: `${expected.labels[i]}_0${i}.csv`, source }));

test.each([
  ["a file each", files("time (s),A,B\n0,1.5,9\n2,2.5,7\n4,4,8", "B;time (s);A\n6;0;3\n2;2;5,5")],
  ["a long table", "sample,t,A,B,class\nr,0,1.5,9,tea\nr,2,2.5,7,tea\nr,4,4,8,tea\ns,0,3,6,wine\ns,2,5.5,2,wine"],
  [
    "a long table in order of time",
    "id,t,A,B,class\n1,0,1.5,9,tea\n2,0,3,6,wine\n1,2,2.5,7,tea\n2,2,5.5,2,wine\n1,4,4,8,tea",
  ],
  ["a long table with no names", "t,A,B,class\n0,1.5,9,tea\n2,2.5,7,\n4,4,8,\n0,3,6,wine\n2,5.5,2,"],
  [
    "a long table with a row per reading",
    "id,class,sensor,t,value\nr,tea,A,0,1.5\nr,tea,A,2,2.5\nr,tea,A,4,4\nr,tea,B,0,9\nr,tea,B,2,7\nr,tea,B,4,8\ns,wine,A,0,3\ns,wine,B,0,6\ns,wine,A,2,5.5\ns,wine,B,2,2",
  ],
  ["a wide table", "A_t0,A_t2,A_t4,B_t0,B_t2,B_t4,class\n1.5,2.5,4,9,7,8,tea\n3,5.5,,6,2,,wine"],
  ["a wide table in order of time", "class,t0 A,t0 B,t2 A,t2 B,t4 A,t4 B\ntea,1.5,9,2.5,7,4,8\nwine,3,6,5.5,2,,"],
])("%s gives the same recordings", async (_, source) => {
  const set = await readRecordings(source);
  expect({ ...set, curves: set.curves.map(toRows) }).toMatchObject(expected);
  expect(await readRecordings(source, set.decisions)).toEqual(set);
});

test("an ordinary table is not taken for recordings", () => {
  expect(guessLayout(parseTable("T9,T12,wind_t9,wind_t12\n1.5,2,3,4\n4,5,6,1"))).toBeUndefined();
  expect(guessLayout(parseTable("S1,S2,S3,class\n1.5,2,3,a\n4,5,6,a\n7,1,2,b"))).toBeUndefined();
  expect(guessLayout(parseTable("time,v,class\n5,1.5,a\n9,2,b\n3,4,a\n7,1,b\n2,8,a\n8,3,a"))).toBeUndefined();
});

test("clock times, row counters and quiet sensors are told apart", async () => {
  const clock = await readRecordings(
    "n,clock,A,B\n1,2024-03-01 23:59:59.5,1.5,0\n2,2024-03-02 00:00:01,2,1\n3,2024-03-02 00:00:02,7,0\n4,2024-03-02 00:00:04,3,0",
  );
  expect([clock.sensors, ep.correct(clock).times]).toEqual([["A", "B"], [[0, 1.5, 2.5, 4.5]]]);
  expect((await readRecordings("T,A\n21.5,1.5\n21.4,2\n21.6,7")).sensors).toEqual(["T", "A"]);
});

test("a logger's rows of zeros are not readings, but a curve may fall to zero", async () => {
  const file = (reading) =>
    `t,A,B\n${Array.from({ length: 30 }, (_, t) => [t, reading(t), 2 * reading(t)]).join("\n")}`;
  const dropped = await readRecordings(file((t) => (t === 5 || t > 26 ? 0 : 100 + t)));
  expect([reasonsOf(dropped), dropped.times[0].at(-1)]).toEqual([["dropout"], 26]);
  expect(toRows(dropped.curves[0]).slice(4, 6)).toEqual([
    [104, 208],
    [Number.NaN, Number.NaN],
  ]);
  const falling = await readRecordings(file((t) => Math.max(0, 26 - t)));
  expect([reasonsOf(falling), falling.curves[0].rows]).toEqual([[], 30]);
});

test("groups and targets come from columns or from names", async () => {
  const rows = ["a1,mon,5", "a2,mon,10", "b1,tue,20"].flatMap((note) => [0, 1].map((t) => `${note},${t},${t + 0.5}`));
  const text = `sample,session,ppm,t,A\n${rows.join("\n")}`;
  expect(reasonsOf(await readRecordings(text))).toEqual(["replicates"]);
  const set = await readRecordings(text, { group: "session", target: "ppm", label: { end: 1 } });
  expect(set).toMatchObject({
    sensors: ["A"],
    groups: ["mon", "mon", "tue"],
    target: [5, 10, 20],
    labels: ["a", "a", "b"],
    warnings: [],
  });
});

test.each([
  [files("t,A,B\n0,1.5,2\n1,3,4", "t,A\n0,1.5\n1,2"), {}, /wine_01.csv" has numbers for "B"/],
  [files("t,A\n0,1.5\n1,3", "t,A\n0,1.5\n1,2,3\n2,4"), {}, /^wine_01.csv: Line 3/],
  [files("t,A\n0,1.5\n1,3", "t,A\n0,1.5\n1,2\n1,4"), {}, /^wine_01.csv: On line 4, "t"/],
  [files("t,A\n0,1.5\n1,3", "t,A\n0,1.5\n1,err\n2,4"), {}, /^wine_01.csv: Line 3 has "err"/],
  ["id,t,A,class\nr,0,1.5,a\nr,1,2,b\ns,0,3,b\ns,1,4,b", { label: "class" }, /line 3, "class" changes/],
  ["A_t0,A_t1,B_t0,B_t2\n1.5,2,3,4", {}, /"A" needs exactly one column for the time 2/],
])("a fault is named with its file (%#)", async (source, options, message) => {
  expect((await refusal(() => readRecordings(source, options))).message).toMatch(message);
});

test("simulated files go to a PCA, a validated choice of sensors, and a saved recipe", async () => {
  const recordings = await readRecordings(simulateRecordings());
  const data = ep.extract(recordings, {
    correction: "relative",
    baseline: { to: 10 },
    smooth: 5,
    features: ["maximum"],
  });
  expect([data.x.rows, data.x.columns, new Set(data.labels).size]).toEqual([32, 8, 4]);
  expect(ep.pca(data).explainedRatio[0]).toBeGreaterThan(0.6);

  const steps = [{ name: "select", count: 4, byGroup: true }];
  const options = { steps, classifier: "lda" };
  expect(ep.validate(data, { ...options, folds: 4 }).accuracy).toBeGreaterThan(0.9);
  const model = ep.fit(data, options);
  const fresh = ep.extract(
    await readRecordings(simulateRecordings({ seed: 2, perClass: 2 })),
    deserialize(serialize(data.recipe)),
  );
  expect(ep.predict(model, fresh).labels).toEqual(fresh.labels);
});
