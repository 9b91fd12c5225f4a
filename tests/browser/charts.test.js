import { readFileSync } from "node:fs";
import axe from "axe-core";
import { beforeAll, describe, expect, test } from "vitest";
import { load } from "../../web/lib/index.ts";
import { openPage, servePage, strictPolicy } from "../support/browser.js";
import { sample } from "../support/samples.js";

let url;
let ep;
beforeAll(async () => {
  url = await servePage("tests/browser/pages/charts", { policy: `${strictPolicy}; style-src 'self'` });
  ep = await load();
});

async function open(charts, options) {
  const page = await openPage(url, { viewport: { width: 1240, height: 700 }, ...options });
  await page.evaluate((list) => window.show(list), charts);
  return page;
}

const picked = (page) => page.evaluate(() => window.picked.value);
const tip = (page) =>
  page
    .locator(".ep-tip")
    .innerText()
    .then((text) => text.replace(/\s+/g, " "));

/** Moves to the next mark by keyboard, and returns its centre on the page. */
async function nextMark(page) {
  await page.getByRole("application").first().press("ArrowRight");
  const { x, y, width, height } = await page.locator(".ep-highlight").boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, [start, ...rest]) {
  await page.mouse.move(...start);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

/** Whether the canvas has a coloured pixel, as opposed to a white or grey one, at a point of the page. */
const isColoured = (page, point) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [red, green, blue, alpha] = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
      return alpha > 0 && Math.max(red, green, blue) - Math.min(red, green, blue) > 80;
    }, point);

async function save(page, figure, format) {
  const download = page.waitForEvent("download");
  await page.locator("figure").nth(figure).getByText(format, { exact: true }).click();
  return readFileSync(await (await download).path());
}

/** The texts of an SVG file, as a browser reads them. */
const svgTexts = (page, file) =>
  page.evaluate((source) => {
    // The page's policy forbids the styles that a file of its own may have.
    const svg = new DOMParser().parseFromString(
      source.replace(/ style="[^"<>]*"|<style.*?<\/style>/gs, ""),
      "image/svg+xml",
    );
    if (svg.querySelector("parsererror, script, img")) throw new Error("Not a clean SVG file");
    return [...svg.querySelectorAll("text")].map((text) => text.textContent);
  }, file.toString());

/** Every chart, on results for a table with three classes. */
function gallery(data) {
  const names = data.schema.map(({ name }) => name);
  const { labels, rowNames } = data;
  const model = ep.pca(data, { standardize: true, components: 3 });
  const projected = ep.transform(model, data);
  const scores = {
    scores: projected.x,
    names: model.outputNames,
    color: { labels },
    rowNames,
    moments: ep.scatter(projected),
  };
  const { classes, means, correlation } = ep.scatter(data);
  const selection = ep.select(data, { search: "forward", count: 3, trace: true });
  const { trace } = ep.select(data, { search: { name: "branch-and-bound", tree: "textbook" }, count: 2, trace: true });
  const loadings = { axes: model.axes, names, componentNames: model.outputNames };
  const values = data.x.map((row) => row[0]);
  const points = [1, 2].map((size) => ({ size, score: 0.4 * size, standardError: 0.02 }));
  return [
    ["ScoresChart", { ...scores, loadings }],
    ["ScoresChart", { ...scores, axes: [0] }],
    ["ScoresChart", { ...scores, axes: [0, 1, 2], color: { name: names[0], values } }],
    ["LoadingsChart", loadings],
    ["LoadingsChart", { ...loadings, form: "lines" }],
    ["RankingChart", { ranking: ep.rank(data, { count: 2 }), names }],
    ["FrequencyChart", { names, shares: names.map(() => 0.6) }],
    ["SearchStepsChart", { selection, names }],
    ["CandidatesChart", { step: selection.trace.steps[0], names }],
    ["SearchTreeChart", { trace, names }],
    ["HistogramChart", { values, name: names[0], labels }],
    ["HeatMapChart", { matrix: correlation, names, limit: 1 }],
    [
      "ConfusionChart",
      {
        confusion: [
          [5, 1, 0],
          [0, 6, 0],
          [0, 0, 0],
        ],
        classes,
      },
    ],
    ["RadarChart", { means, classes, names }],
    ["SensorCurvesChart", { curves: names.map((name) => ({ name, values })), spans: [{ name: "a", from: 0, to: 9 }] }],
    ["AccuracyChart", { curves: names.map((name) => ({ name, points })), baselines: [{ name: "b", score: 0.3 }] }],
    [
      "XYChart",
      { series: [{ name: names[0], x: [1, 2], y: [1, 1000] }], x: { name: "x" }, y: { name: "y", log: true } },
    ],
    ["CriterionPathChart", { selection, names }],
    ["ScreeChart", { model }],
  ];
}

describe("scores", () => {
  /** Rows 0 and 1 are at (−1, −1) and (1, 1). The rest fill ±0.9, clear of the lines x = ±0.5, y = ±0.5 and x = y. */
  function cloud(rows) {
    const points = [
      [-1, -1],
      [1, 1],
    ];
    for (let i = 0; points.length < rows; i++) {
      const [x, y] = [0.7548776662, 0.569840291].map((step) => 1.8 * ((i * step) % 1) - 0.9);
      if ([Math.abs(x) - 0.5, Math.abs(y) - 0.5, x - y].every((gap) => Math.abs(gap) > 0.02)) points.push([x, y]);
    }
    const scores = { data: Float64Array.from(points.flat()), rows, columns: 2 };
    const color = { labels: points.map((_, row) => (row % 2 ? "odd" : "even")) };
    return { points, props: { scores, names: ["u", "v"], color, picked: true, onExclude: true } };
  }

  // One size for each way of drawing points.
  test.each([150, 2000, 100_000])("a lasso picks exactly the rows inside it, of %i", async (rows) => {
    const { points, props } = cloud(rows);
    const page = await open([["ScoresChart", props]]);
    const [low, high] = [await nextMark(page), await nextMark(page)];
    expect([await isColoured(page, low), await isColoured(page, high)]).toEqual([true, true]);
    const pixel = (point) => point.map((value, k) => low[k] + ((value + 1) / 2) * (high[k] - low[k]));
    const triangle = [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
    ].map(pixel);
    const inside = points.flatMap(([x, y], row) => (x < 0.5 && y > -0.5 && y < x ? [row] : []));

    await drag(page, triangle);
    expect(inside.length).toBeGreaterThan(rows / 10);
    expect(await picked(page)).toEqual(inside);

    await page.getByRole("button", { name: "odd" }).click();
    expect(await isColoured(page, high)).toBe(false);
    await drag(page, triangle);
    expect(await picked(page)).toEqual(inside.filter((row) => row % 2 === 0));
  });

  test("a point is identified, shown in a linked chart, and excluded", async () => {
    const { props } = cloud(20);
    const rowNames = Array.from({ length: 20 }, (_, row) => `s${row}`);
    const page = await open([
      ["ScoresChart", { ...props, rowNames }],
      ["ScoresChart", { ...props, axes: [1] }],
    ]);
    await nextMark(page);
    await page.mouse.click(...(await nextMark(page)));
    expect(await tip(page)).toBe("s1 Class odd u 1 v 1");
    expect(await page.locator("figcaption").nth(1).innerText()).toContain("Row 2");
    await page.getByRole("button", { name: "Exclude" }).first().click();
    expect(await page.evaluate(() => window.calls)).toEqual([["onExclude", [1]]]);
    await page.getByRole("application").first().press("Escape");
    expect(await picked(page)).toEqual([]);
  });

  test("zooming keeps the point under the pointer, and can be undone", async () => {
    const page = await open([["ScoresChart", cloud(20).props]]);
    const [low, high] = [await nextMark(page), await nextMark(page)];
    await page.mouse.move(...low);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await page.getByLabel("Reset zoom").waitFor();
    expect([await isColoured(page, low), await isColoured(page, high)]).toEqual([true, false]);
    await page.getByLabel("Reset zoom").click();
    expect(await isColoured(page, high)).toBe(true);
  });

  test("an ellipse reaches √χ²₂(0.95) deviations from the mean", async () => {
    const scores = { data: new Float64Array(20).fill(1, 2), rows: 10, columns: 2 };
    const moments = {
      classes: ["a"],
      means: [[0, 0]],
      covariances: [
        [
          [4, 1.2],
          [1.2, 1],
        ],
      ],
    };
    const page = await open([
      ["ScoresChart", { scores, names: ["u", "v"], color: { labels: Array(10).fill("a") }, moments }],
    ]);
    const [origin, one] = [await nextMark(page), await nextMark(page)];
    // The first column of the covariance, over its deviation, points to where the ellipse is widest.
    const at = (radius) => [2, 0.6].map((value, k) => origin[k] + radius * value * (one[k] - origin[k]));
    const radius = Math.sqrt(-2 * Math.log(0.05));
    expect([await isColoured(page, at(0.98 * radius)), await isColoured(page, at(1.02 * radius))]).toEqual([
      true,
      false,
    ]);
  });

  test("dragging turns three axes about the upright one", async () => {
    const scores = { data: Float64Array.of(1, 0, 0, 0, 0, 1, -1, 1, -1, 0, -1, 0), rows: 4, columns: 3 };
    const page = await open([["ScoresChart", { scores, names: ["u", "v", "w"], axes: [0, 1, 2] }]]);
    const before = [await nextMark(page), await nextMark(page)];
    await drag(page, [
      [200, 300],
      [350, 300],
    ]);
    const after = [await nextMark(page), await nextMark(page)];
    expect(Math.abs(after[0][1] - before[0][1])).toBeGreaterThan(20);
    expect(after[1]).toEqual(before[1].map((value) => expect.closeTo(value, 0)));
    expect(await isColoured(page, after[0])).toBe(true);
  });
});

test("a histogram counts each class, and a bin picks its rows", async () => {
  const values = [1, 2, 2, Number.NaN, 2, 3];
  const page = await open([["HistogramChart", { values, name: "x", labels: [..."aabbba"], picked: true }]]);
  await nextMark(page);
  await page.mouse.click(...(await nextMark(page)));
  expect(await tip(page)).toBe("1.5 ≤ x < 2.5 a 1 b 2");
  expect(await picked(page)).toEqual([1, 2, 4]);
});

test("a confusion matrix has true classes in rows", async () => {
  const page = await open([
    [
      "ConfusionChart",
      {
        confusion: [
          [6, 2],
          [0, 9],
        ],
        classes: ["a", "b"],
        onPick: true,
      },
    ],
  ]);
  const [first, second] = [await nextMark(page), await nextMark(page)];
  expect(second[1]).toBe(first[1]);
  await page.mouse.click(...second);
  expect(await tip(page)).toBe("a → b Samples 2 Share of the true class 25.0%");
  expect(await page.evaluate(() => window.calls)).toEqual([["onPick", 0, 1]]);
});

test("a ranking of 20,000 opens on the best, an infinite one first, and zooms out to the rest", async () => {
  const order = Array.from({ length: 20_000 }, (_, i) => 19_999 - i);
  const ranking = { order, scores: order.map((_, j) => (j === 19_999 ? Infinity : j)), features: order.slice(0, 5) };
  const page = await open([["RankingChart", { ranking, names: order.map((_, j) => `g${j}`) }]]);
  await nextMark(page);
  expect(await tip(page)).toBe("g19999 Rank 1 Score ∞");
  for (let i = 0; i < 10; i++) await page.getByLabel("Zoom out").click();
  await page.getByRole("application").press("ArrowLeft");
  expect(await tip(page)).toBe("g0 Rank 20000 Score 0");
});

test("a tree of thousands of nodes draws, with no leaf among them", async () => {
  const node = { action: "drop", changed: [0], features: [1], value: 1, bound: 2, outcome: "cut", subsets: 3 };
  const nodes = Array.from({ length: 3000 }, (_, position) => ({ ...node, parent: 0, position }));
  nodes[0] = { ...nodes[0], parent: -1, action: "root", changed: [], outcome: "expanded" };
  const page = await open([["SearchTreeChart", { trace: { nodes }, names: ["a", "b"], shown: 2001 }]]);
  expect(await page.locator("figcaption").innerText()).toBe("Nodes visited: 2,001. Subsets cut off: 6,000.");
  await nextMark(page);
  const [x, y] = await nextMark(page);
  expect(await isColoured(page, [x + 20, y])).toBe(true);
});

test("a handle follows the pointer and the arrow keys", async () => {
  const axis = { name: "x", min: 0, max: 10 };
  const handles = [{ name: "mean", x: 5, y: 5, onMove: true }];
  const page = await open([
    ["XYChart", { series: [{ x: [5, 8], y: [5, 2], mark: "points" }], x: axis, y: axis, handles }],
  ]);
  await drag(page, [await nextMark(page), await nextMark(page)]);
  await page.getByRole("button", { name: "mean" }).press("ArrowUp");
  expect(await page.evaluate(() => window.calls)).toEqual([
    ["onMove", expect.closeTo(8, 1), expect.closeTo(2, 1)],
    ["onMove", 5, 5.2],
  ]);
});

test("names from a file stay text on the page and in SVG", async () => {
  const iris = sample("iris");
  const names = ["{a|b}", "{c}", "<img src=x>", "a&\"b'\u0001"];
  const classes = { setosa: "</text>", versicolor: "{value}", virginica: "__proto__" };
  const data = { ...iris, schema: names.map((name) => ({ name })), labels: iris.labels.map((label) => classes[label]) };
  const charts = gallery({ ...data, rowNames: iris.labels.map(() => "<b>row</b>") });
  const page = await open([]);
  const written = [...names, ...Object.values(classes)].map((name) => name.replace("\u0001", "\ufffd"));
  for (const chart of charts.slice(0, -2)) {
    await page.evaluate((list) => window.show([]).then(() => window.show(list)), [chart]);
    await nextMark(page);
    expect(await page.locator("figure :is(img, b)").count()).toBe(0);
    const texts = await svgTexts(page, await save(page, 0, "SVG"));
    const found = written.filter((name) => texts.some((text) => text.includes(name)));
    if (chart === charts[0]) {
      expect(found).toEqual(written);
      await nextMark(page);
      expect(await tip(page)).toContain("<b>row</b> Class </text>");
    }
    expect(found, chart[0]).not.toEqual([]);
  }
});

test("a saved figure has its title, legend and note, on white, and the PNG is four times as fine", async () => {
  const page = await open(gallery(sample("iris")).slice(0, 1), { locale: "zh-CN", colorScheme: "dark" });
  await page.getByRole("button", { name: "setosa" }).click();
  const svg = await save(page, 0, "SVG");
  const texts = await svgTexts(page, svg);
  expect(texts).toEqual(expect.arrayContaining(["双标图", "virginica", "PC1"]));
  expect(texts.join("")).toContain("95% 数据椭圆");
  expect(texts).not.toContain("setosa");
  const [, width, fill] = /<rect width="(\d+)"[^>]* fill="([^"]+)"/.exec(svg.toString());
  expect(fill).toBe("#ffffff");
  expect((await save(page, 0, "PNG")).readUInt32BE(16)).toBe(4 * width);
});

test.each([
  ["en-GB", "light", 1240],
  ["zh-CN", "dark", 360],
])("every chart is named, fits and passes axe: %s, %s, %i px", async (locale, colorScheme, width) => {
  const charts = gallery(sample("iris"));
  const page = await open(charts, { locale, colorScheme, viewport: { width, height: 700 } });
  const name = locale === "zh-CN" ? /\p{Script=Han}|y/u : /^[ -~]+$/;
  await expect.poll(() => page.getByRole("application", { name }).count(), { timeout: 60_000 }).toBe(charts.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("main"));
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test("formulas are MathML that needs no inline styles", async () => {
  const page = await open([]);
  const count = await page.evaluate(async () => {
    const all = Object.values(window.methodTexts).flatMap(Object.values);
    await window.show(all.map(({ formula }) => ["Formula", { mathml: formula }]));
    return all.length;
  });
  expect(count).toBeGreaterThan(60);
  expect(await page.locator(".ep-formula > math").count()).toBe(count);
});
