// Every way of validating shows what the library gives for it, and reaches the saved file and the exports.
import { expect, test } from "vitest";
import { parseTable, toDataset } from "../../web/data/index.ts";
import { load } from "../../web/lib/index.ts";
import { birdsCsv, birds as rows } from "../support/birds.js";
import { built, serve } from "../support/browser.js";
import { percentOf, runCode } from "../support/program.js";
import { linkTo, openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const ep = await load();

const scaled = ["impute", "one-hot", "standardize"];
const steps = [...scaled, { name: "pca", variance: 0.95 }];
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const read = (csv, options) => toDataset(parseTable(csv), options);
const birds = read(birdsCsv());

async function openBirds(csv = birdsCsv()) {
  const app = await openWorkbench(url);
  await app.give(textFile("birds.csv", csv));
  await app.goTo("Validate");
  return app;
}

test("a small table's headline is a mean over repeats, with its interval, curves and measures", async () => {
  const app = await openBirds();
  const { score, interval, auc, f1 } = ep.validate(birds, { steps, repeats: 10 });
  const bounds = `${percent(interval.low)} to ${percent(interval.high)}`;
  await app.shows(".verdict", new RegExp(`${percent(score)}.*mean of 10 repeats.*${bounds}.*AUC ${auc.toFixed(3)}`));
  await app.figure("ROC curves").waitFor();
  expect((await app.table("Measures by class")).slice(1).map((row) => Number(row[4]))).toEqual(f1);
  await app.expectAccessible();

  await app.choose("Classifier", "k nearest neighbours");
  await app.type("Neighbours k", "1，5 15");
  await app.choose("Folds", "Hold out 30%");
  await app.type("Repeats", 1);
  const tuned = ep.validate(birds, { steps, classifier: { name: "knn", k: [1, 5, 15] }, holdOut: 0.3 });
  await app.shows(".verdict", `Held-out accuracy ${percent(tuned.score)} k nearest neighbours · 30% held out 95%`);
  expect(await app.table("Held-out predictions")).toHaveLength(1 + 27);
  await app.goTo("Export");
  await app.shows(".paragraph", /30% held out.*chosen from 1, 5, 15 by inner folds.*95% interval.*AUC/);
  expect(await app.page.locator(".code").inputValue()).not.toContain("traits");
});

test("a test file is scored with the merged classes, also once saved and in the program", async () => {
  const [header, ...lines] = birdsCsv().split("\n");
  const [train, held] = [1, 0].map((keep) => [header, ...lines.filter((_, i) => Math.sign(i % 3) === keep)].join("\n"));
  const merged = (csv) => csv.replace(/^(auk|tern)/gm, "not gull");
  const data = read(merged(train));
  const expected = ep.validate(data, { steps, test: read(merged(held), { schema: data.schema, label: "species" }) });
  const app = await openBirds(train);
  await app.give(textFile("held.csv", held), app.page.locator(".with-sidebar input[type=file]"));
  await app.shows(".verdict", "Test accuracy");
  await app.goTo("Data");
  await app.choose("One against the rest", "gull");
  await app.shows(".summary", "2 classes");
  const saved = await app.download(app.button("Save"));
  await app.button("New").click();
  await app.give(saved);
  await app.goTo("Validate");
  await app.shows(".verdict", `Test accuracy ${percent(expected.score)}`);
  expect((await app.table("Confusion matrix")).map(([name]) => name)).toEqual(["True class", "gull", "not gull"]);
  await app.goTo("Export");
  await app.shows(".paragraph", /auk, tern → not gull.*a separate test file/);
  const printed = await runCode(app, [textFile("birds.csv", train), textFile("held.csv", held)]);
  expect(percentOf(printed)).toBe(percent(expected.score));
});

test("classes merge one by one, and split again", async () => {
  const app = await openBirds();
  await app.goTo("Data");
  await app.choose("Merge classes", "auk");
  await app.page.locator(".merge select").selectOption({ label: "tern" });
  await app.shows(".summary", "2 classes");
  await app.goTo("Validate");
  const { score } = ep.validate(read(birdsCsv().replace(/^(auk|tern)/gm, "auk + tern")), { steps, repeats: 10 });
  await app.shows(".verdict", `Cross-validated accuracy ${percent(score)}`);
  await app.goTo("Data");
  await app.button("Split auk + tern").click();
  await app.shows(".summary", "3 classes");
});

test("a target has its own choice of predictor", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "diabetes", view: "validate" }));
  await app.shows(".verdict", /Least squares · 5 folds 95% interval.*MAE/);
  const offered = await app.page.getByLabel("Regression", { exact: true }).locator("option").allInnerTexts();
  expect(offered).not.toContain("Linear discriminant");
  await app.choose("Regression", "k nearest neighbours");
  await app.shows(".verdict", /R² .*k nearest neighbours/);
  await app.figure("Predicted against measured").waitFor();
});

test("one click compares reductions × classifiers, and a score opens its run", async () => {
  const app = await openBirds();
  await app.type("Repeats", 2);
  await app.goTo("Compare");
  await app.button("Compare methods").click();
  await app.shows(".crossed", /best/);
  const [, ...cells] = await app.table("Reductions × classifiers");
  const scoreOf = (row, column) => cells.find(([a, b]) => a.startsWith(row) && b === column)[2];
  expect(+scoreOf("All features", "Naive Bayes")).toBe(
    ep.validate(birds, { steps: scaled, classifier: "naive-bayes", repeats: 2 }).score,
  );
  expect(+scoreOf("Principal", "Nearest mean")).toBe(
    ep.validate(birds, { steps, classifier: "nearest-mean", repeats: 2 }).score,
  );
  const top = Math.max(...cells.map((cell) => +cell[2]));
  expect(cells.map((cell) => cell[5] === "best")).toEqual(cells.map((cell) => +cell[2] === top));
  await app.expectAccessible();
  const saved = await app.download(app.button("Save"));
  await app.button("New").click();
  await app.give(saved);
  await app.goTo("Export");
  await app.shows(".paragraph", "corrected t-test");
  const printed = await runCode(app, [textFile("birds.csv", birdsCsv())]);
  for (const cell of cells) expect(printed).toContain(cell[2]);
  await app.goTo("Compare");
  await app.page.locator(".crossed .best").first().click();
  await app.shows(".verdict", `accuracy ${percent(top)}`);
});

test("a step takes its place by its traits, and menus put the usual methods first", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "sonar" }));
  await app.shows(".verdict", /%/);
  for (const name of [/MSC/, /^Normali/, /^Rank/]) {
    const label = await app.page.getByLabel("Add a step").locator("option", { hasText: name }).innerText();
    await app.choose("Add a step", label.trim());
  }
  await app.shows(
    ".step-button",
    /Fill.*MSC\S* 60 features Normali.* 60 features One-hot.*Standardise.*60 → 20 features.*PCA/,
  );
  const first = app.page.locator(".method optgroup").first();
  expect([await first.getAttribute("label"), await first.textContent()]).toEqual([
    "Most used",
    expect.stringContaining("ReliefF"),
  ]);
});

test("a step's list of components is tuned inside the folds, and the model keeps the page's choice", async () => {
  const app = await openBirds();
  await app.type("Repeats", 1);
  await app.goTo("Analyse");
  await app.type("Components", "1, 6");
  const tuned = [...scaled, { name: "pca", components: [1, 6] }];
  await app.shows(".verdict", percent(ep.validate(birds, { steps: tuned }).score));
  const shown = (await app.table("Scores"))[0].filter((name) => name.startsWith("PC"));
  await app.goTo("Export");
  await app.shows(".paragraph", "chosen from 1, 6 by inner folds");
  expect(await app.page.locator(".code").inputValue()).toContain(`components: ${shown.length} }`);
});

test("a validation that turns out long is called off, and waits to be started", async () => {
  const link = { sample: "digits", validation: { classifier: "knn", permutations: 9999 }, view: "validate" };
  const app = await openWorkbench(linkTo(url, link));
  await app.shows(".verdict", /^Cross-validation would take roughly [\d.]+ \w+\. Run/);
  await app.button("Run").click();
  await app.button("Stop").click();
  await app.shows(".verdict", "stopped");
});

test("a category of too many levels is left out in one click", async () => {
  const towns = Array.from({ length: 2200 }, (_, i) => [
    `town ${(i * 7) % 1100}x`,
    (i % 2) + Math.sin(i),
    i % 2 ? "a" : "b",
  ]);
  const csv = ["town,x,class", ...towns].join("\n");
  const app = await openWorkbench(linkTo(url, { csv, roles: { town: "category" } }));
  await app.shows(".results [role=alert]", /"town" has 1,?100 levels/);
  await app.button("Leave it out", app.page.locator(".results")).click();
  await app.shows(".verdict", /accuracy \d/);
});

test("PLS shows Q² against components and VIP, and its scores carry the validated score", async () => {
  const csv = ["bill,wing,mass", ...rows.map(({ bill, wing, mass }) => [bill, wing, mass])].join("\n");
  const data = read(csv, { target: "bill" });
  const chain = (components) => ["standardize", { name: "pls", components }];
  const link = {
    csv,
    roles: { bill: "target" },
    steps: [{ name: "standardize" }, { name: "pls", components: 1 }],
    validation: { folds: 5 },
  };
  const app = await openWorkbench(linkTo(url, link));
  const q2 = [1, 2].map((components) => ep.validate(data, { steps: chain(components) }).score);
  await app.shows("figcaption", `Cross-validated R²: ${q2[0].toFixed(3)}`);
  await app.shows(".grid", new RegExp(q2.map((score) => score.toFixed(3)).join(".*")));
  const vip = (await app.table("VIP and coefficients")).slice(1).map(([, value]) => Number(value));
  expect((vip[0] ** 2 + vip[1] ** 2) / 2).toBeCloseTo(1, 9);
  await app.choose("Preset", "Lasso");
  await app.figure("Lasso path").waitFor();
  expect((await app.table("Lasso path"))[0]).toContain("wing");
});
