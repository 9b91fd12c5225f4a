// What the workbench shows and exports is what was computed.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { deserialize, load } from "../../web/lib/index.ts";
import { built, serve } from "../support/browser.js";
import { output } from "../support/built.js";
import { sample } from "../support/samples.js";
import { linkTo, openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const wine = sample("wine");
const scaled = [{ name: "impute" }, { name: "one-hot" }, { name: "standardize" }];
const openWine = (steps, more) => openWorkbench(linkTo(url, { sample: "wine", steps, ...more }));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const column = (j) => wine.x.map((row) => row[j]);

/** Evenly spread from 0 to 1, and the same on every run. */
const noise = (i) => (Math.sin(i * 12.9898) * 43758.5453 + 1e5) % 1;

test("a ranking: redundancy stands by rank, spread is judged before standardising, and errors use labels", async () => {
  const app = await openWine([...scaled, { name: "rank", method: "mrmr", count: 6 }]);
  const [header, ...rows] = await app.table("Ranking");
  const redundancy = rows.map((row) => row[header.indexOf("Redundancy")]);
  expect(redundancy.map((cell) => Math.sign(cell || -1))).toEqual([0, 1, 1, 1, 1, 1, ...Array(7).fill(-1)]);

  const variances = wine.schema.map(({ name }, j) => [name, mean(column(j).map((x) => x * x)) - mean(column(j)) ** 2]);
  variances.sort(([, a], [, b]) => b - a);
  for (const method of ["Variance", "Total scatter (J1)"]) {
    await app.page.getByLabel("Method", { exact: true }).focus();
    await app.choose("Method", method);
    await app.shows(".step-button", new RegExp(`${method.slice(0, 8)}.* 13 → 6 features Standardise 6`));
    expect(await app.page.locator(":focus").evaluate((control) => control.labels[0].textContent)).toBe("Method");
    const ranked = (await app.table("Ranking")).slice(1);
    expect(ranked.map(([name]) => name)).toEqual(variances.map(([name]) => name));
    expect(ranked[0][2] / variances[0][1]).toBeCloseTo(1, 9);
  }
  await app.choose("Method", "Euclidean distance");
  await app.shows(".step-button", /Standardise 13 features Euclidean/);
  await app.type("Number of features", 0);
  await app.shows("[role=alert]", /^"Number of features" must be from 1 to 13/);

  await app.page.goto(
    linkTo(url, { sample: "wine", steps: [...scaled, { name: "rank", method: "variance", count: 6 }] }),
  );
  await app.shows(".results", /all tie here.*13 features tie/);
  await app.button("Standardise afterwards").click();
  await app.shows(".step-button", /Variance 13 → 6 features Standardise/);
});

test("the fast tree calls a bound a bound, marks the subset chosen, and can be stepped through", async () => {
  const app = await openWine([...scaled, { name: "select", search: "branch-and-bound", count: 5 }]);
  const tree = app.figure("Branch-and-bound tree");
  await tree.getByRole("application").press("ArrowRight");
  await app.shows(".ep-tip", /Node 1 .*Upper bound U 10\.56/);
  await app.page.getByRole("slider", { name: "Step" }).fill("1");
  await app.shows(".reading", /^The root: no subset below scores over U = 10\.56/);
  await app.button("Next").click();
  await app.shows(".reading", /^Take \w+/);

  await app.type("Number of features", "");
  await app.shows(".results", "Chosen: 7 features");
  const chosen = await app.page.locator(".chosen li").allInnerTexts();
  await app.shows("figcaption", `B = 11.49: ${chosen.join(", ")}.`);
});

test("categories and gaps raise no error at steps that come before their encoding and filling", async () => {
  const rows = Array.from({ length: 60 }, (_, i) => [
    ["north", "south", "west"][i % 3],
    i === 7 ? "" : (i % 2) + noise(i) + 1,
    noise(i + 100),
    5 * (i % 3) + noise(i + 200),
    i % 2 ? "a" : "b",
  ]);
  const csv = Papa.unparse([["site", "length", "depth", "mass", "class"], ...rows]);
  const steps = [
    { name: "log" },
    { name: "impute" },
    { name: "rank", method: "relieff" },
    { name: "one-hot" },
    { name: "pca" },
  ];
  const app = await openWorkbench(linkTo(url, { csv, steps }));
  await app.page
    .getByRole("button", { name: /^ReliefF/ })
    .first()
    .click();
  await app.figure("Feature ranking").waitFor();
  await app.shows(".verdict", /Cross-validated accuracy (9\d|100)/);
  expect(await app.page.getByLabel("Across").locator("option").allInnerTexts()).toEqual(["length", "depth", "mass"]);

  await app.choose("Preset", "PCA");
  await app.goTo("Data");
  await app.choose("Or a number to predict", "mass");
  await app.goTo("Analyse");
  await app.shows(".verdict", /Cross-validated R² 0\.9/);
  expect(await app.page.getByRole("alert").count()).toBe(0);
});

test("the K-L preset works on the data as it is, and names its matrix", async () => {
  const app = await openWine();
  await app.choose("Preset", "K-L transform");
  await app.figure("Scores (K-L: Autocorrelation E[xxᵀ])").waitFor();
  // The eigenvalues of E[xxᵀ] add up to the mean squared length of a row.
  const sum = (await app.table("Contributions")).slice(1).reduce((total, [, value]) => total + Number(value), 0);
  expect(sum / mean(wine.x.map((row) => Math.hypot(...row) ** 2))).toBeCloseTo(1, 9);
  await app.button("Pin to compare").click();
  await app.choose("Order of the axes", "By class separability");
  await app.figure("Scores (K-L: Within-class scatter Sw)").waitFor();
  await app.goTo("Compare");
  expect((await app.table("Comparison"))[1][0]).toContain("Autocorrelation");
});

test("the paragraph, the model and the program tell what was done", async () => {
  const steps = [
    ...scaled,
    { name: "rank", method: { name: "relieff", samples: 2000 }, count: 40 },
    { name: "select", count: 6, timeLimit: 60_000 },
    { name: "pca", components: 50 },
    { name: "lda", shrinkage: 0.25 },
  ];
  const app = await openWine(steps);
  await app.goTo("Export");
  await app.shows(".paragraph", "Cross-validated accuracy");
  const paragraph = await app.page.locator(".paragraph").innerText();
  expect(paragraph).toMatch(/\(1\) Standardise.*number of features: 13.*components: 6\].*shrinkage λ: 0\.25/);
  expect(paragraph).not.toMatch(/missing|One-hot|: (40|50|2000)\b|time limit|random seed|singular/);

  const model = deserialize(String((await app.download(app.button("Model (JSON)"))).buffer));
  expect(model.options.steps[4].search.name).toBe("floating-forward");
  expect(model.steps[4]).toMatchObject({
    options: { search: { name: "floating-forward" }, include: [] },
  });
  const ep = await load();
  expect(ep.predict(model, wine).probabilities).toEqual(
    ep.predict(ep.fit(wine, { steps, classifier: "lda" }), wine).probabilities,
  );

  // Inside the package, so that "eigenpick" resolves.
  const cwd = join(import.meta.dirname, "../../build/downloaded-program");
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const files = unzipSync((await app.download(app.button("With its data"))).buffer);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  await built("lib");
  const [score] = (await output(process.execPath, ["analysis.mjs"], { cwd, env: { FORCE_COLOR: "0" } })).split(" ");
  expect(paragraph).toContain(`accuracy: ${(100 * score).toFixed(1)}%`);
});

test("a wide table: no cell is cut, loadings are bars, a tiny class has no ellipse, and shrinkage is told", async () => {
  const names = Array.from({ length: 80 }, (_, j) => `PROBE-LONGER-NAME/M${97935 + 7 * j}_MA_at`);
  const rows = Array.from({ length: 33 }, (_, i) => {
    const kind = i < 3 ? 2 : i % 2;
    return [...names.map((_, j) => noise(100 * i + j) + (kind * j) / 20), ["even", "odd", "rare"][kind]];
  });
  const app = await openWorkbench(url);
  await app.give(textFile("probes.csv", Papa.unparse([[...names, "class"], ...rows])));
  await app.shows("figcaption", /95% data ellipses.*Too few samples \(under \d+\) to outline: rare\./);
  await app.figure("Loadings").getByText("80 features: drag or zoom out").waitFor();

  await app.choose("Preset", "Rank the features");
  await app.shows("[aria-label=Ranking].grid", "×10⁻");
  const cut = await app.page
    .locator("[aria-label=Ranking].grid :is(td, th, .plain)")
    .evaluateAll((cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
    );
  expect(cut).toEqual([]);
  const svg = String((await app.download(app.button("Save as SVG", app.figure("Feature ranking")))).buffer);
  expect(svg).toContain(names.at(-1));

  await app.choose("Preset", "LDA");
  const [, shrinkage] = (await app.page.getByText(/Shrinkage λ: /).innerText()).split(": ");
  await app.goTo("Export");
  await app.shows(".paragraph", `(LDA) [shrinkage λ: ${shrinkage}]`);
  await app.shows(".paragraph", "it was shrunk towards the diagonal");
});

test("the legend of a crowd has dots, as its points do, and shapes once a class is hidden", async () => {
  const rows = Array.from({ length: 6000 }, (_, i) => [noise(i), noise(i + 1e4), "abc"[i % 3]]);
  const app = await openWorkbench(url);
  await app.give(textFile("crowd.csv", Papa.unparse([["x", "y", "class"], ...rows])));
  const marks = app.figure("Scores").locator(".ep-legend path");
  const shapes = () => marks.evaluateAll((paths) => new Set(paths.map((path) => path.getAttribute("d"))).size);
  await app.figure("Scores").locator("canvas").waitFor();
  await expect.poll(shapes).toBe(1);
  await app.button("a", app.figure("Scores")).click();
  await expect.poll(shapes).toBe(3);
});
