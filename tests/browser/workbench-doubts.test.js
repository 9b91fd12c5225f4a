// What the reader cannot settle is asked, and what could flatter an accuracy stands beside it.
import { expect, test } from "vitest";
import { parseTable, toDataset } from "../../web/data/index.ts";
import { load } from "../../web/lib/index.ts";
import { birds, birdsCsv } from "../support/birds.js";
import { built, serve } from "../support/browser.js";
import { openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const ep = await load();

function accuracyOf(csv, options) {
  const steps = ["impute", "one-hot", "standardize", { name: "pca", variance: 0.95 }];
  const { score } = ep.validate(toDataset(parseTable(csv), options), {
    steps,
    classifier: "lda",
    folds: 5,
    repeats: 10,
  });
  return `${(100 * score).toFixed(1)}%`;
}

const withColumn = (name, cell) =>
  birdsCsv()
    .split("\n")
    .map((line, at) => `${line},${at ? cell(at - 1) : name}`)
    .join("\n");

test("a doubt stands above every stage with its rows, stays open when saved, and takes one click", async () => {
  const app = await openWorkbench(url);
  await app.give(textFile("birds.csv", birdsCsv()));
  await app.shows(".summary", "3 classes");
  expect(await app.page.locator(".doubt").count()).toBe(0);

  await app.give(textFile("slip.csv", birdsCsv().replace("\ngull", "\nGull")));
  await app.shows(".doubt", /has both .* Are they one value\? Keep them apart \(in use\) Merge them/);
  await app.shows(".excerpt tbody", /32 Gull.*33 gull/);
  await app.expectAccessible();
  const saved = await app.download(app.button("Save"));
  await app.button("New").click();
  await app.give(saved);
  for (const stage of ["Data", "Validate", "Compare", "Export"]) {
    await app.goTo(stage);
    await app.shows(".summary, .doubt", /4 classes.*Are they one value/);
  }
  await app.button("Merge them").click();
  await app.shows(".summary, .doubt", /\(3 classes\) Change$/);
  await app.goTo("Data");
  await app.button("Remove species: spellings merged").click();
  await app.shows(".doubt", "Are they one value");
});

test("a column that nearly gives the label away is shown with the accuracy with and without it", async () => {
  const csv = withColumn("score", (row) => 10 * Math.floor(row / 30) + ((row * 7) % 30) / 3.1);
  const [kept, left] = [accuracyOf(csv), accuracyOf(csv, { ignore: ["score"] })];
  expect(kept).not.toBe(left);
  const app = await openWorkbench(url);
  await app.give(textFile("leak.csv", csv));
  await app.shows(".doubt", `${kept} with it, ${left} without`);
  await app.shows(".verdict", new RegExp(`accuracy ${kept}.*Without score ${left}`));
  await app.button("Leave out").click();
  await app.shows(".doubt, .verdict", new RegExp(`^Cross-validated accuracy ${left}(?!.*Without)`));
});

test("replicates are grouped unasked, which is said beside the accuracy and can be turned off", async () => {
  const csv = withColumn("name", (row) => `${birds[row].species}${Math.floor(row / 3)}_${(row % 3) + 1}`);
  const app = await openWorkbench(url);
  await app.give(textFile("replicates.csv", csv));
  await app.shows(".verdict", new RegExp(`${accuracyOf(csv)}.*whole groups.*kept together as replicates: 30 groups`));
  await app.button("Do not group").click();
  await app.shows(".verdict", new RegExp(`${accuracyOf(csv, { group: null })}.*· 5 folds, mean(?!.*replicates)`));
});

test("a doubt about new samples is asked beside them, and its answer is saved", async () => {
  const app = await openWorkbench(url);
  await app.give(textFile("birds.csv", birdsCsv()));
  await app.goTo("Export");
  await app.give(
    textFile("new.csv", birdsCsv().replace("\ngull", "\nGull")),
    app.page.locator("main input[type=file]"),
  );
  await app.shows(".doubt", /^new\.csv: .*Are they one value/);
  await app.button("Merge them").click();
  await app.give(await app.download(app.button("Save")));
  await app.shows("[aria-current=page]", "Analyse");
  await app.goTo("Export");
  expect((await app.table("Predictions"))[31]).not.toContain("Gull");
  expect(await app.page.locator(".doubt").count()).toBe(0);
});

test("ordinary tables dropped together are not taken for recordings", async () => {
  const app = await openWorkbench(url);
  await app.give(["a.csv", "b.csv"].map((name) => textFile(name, birdsCsv())));
  await app.shows("[role=alert]", "look like separate tables");
  await app.button("Open b.csv").click();
  await app.shows(".summary", "b.csv 90 samples");
});
