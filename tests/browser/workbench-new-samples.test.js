import Papa from "papaparse";
import { expect, test } from "vitest";
import { simulateRecordings } from "../../web/samples/enose.ts";
import { normals } from "../../web/samples/normals.ts";
import { built, serve } from "../support/browser.js";
import { simulateSpectra } from "../support/simulated.js";
import { linkTo, openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const csv = (name, rows) => textFile(name, Papa.unparse(rows));
const giveNew = (app, files) => app.give(files, app.page.locator("main input[type=file]"));
const column = ([header, ...rows], name) => rows.map((row) => row[header.indexOf(name)]);

test("spectra are matched by their wavenumbers in any order, and the chosen ones are enough", async () => {
  const app = await openWorkbench(url);
  await app.give(csv("oils.csv", simulateSpectra({ oils: 20, seed: 12345 })));
  await app.choose("Preset", "A good subset, quickly");
  await app.type("Number of features", 2);
  await app.shows(".results", "Chosen: 2 features");
  const chosen = await app.page.locator(".chosen li").allInnerTexts();
  await app.goTo("Export");

  const fresh = simulateSpectra({ oils: 2, seed: 777 });
  const only = (names) =>
    fresh.map((row) => names.map((name) => row[fresh[0].findIndex((own) => `${own}` === `${name}`)]));
  const [first, second, ...others] = fresh[0].slice(1, -1);
  await giveNew(app, csv("swapped.csv", only([second, first, ...others])));
  const whole = await app.table("Predictions");
  expect(column(whole, "Predicted")).toEqual(column(fresh, "country"));

  await giveNew(app, csv("chosen.csv", only(["country", ...chosen.reverse()])));
  await app.shows("main", "Accuracy on this file 100.0%");
  expect(column(await app.table("Predictions"), "P(Spain)")).toEqual(column(whole, "P(Spain)"));
});

test("recordings need only the chosen sensors", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "enose" }));
  await app.choose("Preset", "The best sensors");
  await app.shows(".results", "Chosen: 3 groups");
  const kept = await app.page.locator(".chosen li").allInnerTexts();
  await app.goTo("Export");
  const fresh = simulateRecordings({ seed: 5, perClass: 1 });
  await giveNew(
    app,
    fresh.map(({ name, source }) => textFile(name, source)),
  );
  const whole = await app.table("Predictions");
  await app.page.getByRole("button", { name: /^Remove / }).click();
  const files = fresh.map(({ name, source }) => {
    const rows = Papa.parse(source.trim()).data;
    return csv(
      name,
      rows.map((row) => row.filter((_, j) => j === 0 || kept.includes(rows[0][j]))),
    );
  });
  await giveNew(app, files);
  expect(await app.table("Predictions")).toEqual(whole);
});

test("rows unlike the training data are marked, and the file is read as chosen and saved", async () => {
  const draw = normals(3);
  const header = ["id", "site", "length", "mass", "kind"];
  const training = Array.from({ length: 90 }, (_, i) => [
    `t${i}`,
    ["North", "South", "West"][i % 3],
    40 + 10 * (i % 2) + draw(),
    4000 + 900 * (i % 2) + 100 * draw(),
    i % 2 ? "large" : "small",
  ]);
  const app = await openWorkbench(url);
  await app.give(csv("birds.csv", [header, ...training]));
  await app.shows(".summary", "90 samples, 3 features");
  await app.goTo("Export");
  await giveNew(
    app,
    csv("new.csv", [
      header,
      ["usual", "North", 50, 4900, "large"],
      ["spelling", "south", 40, 4000, "small"],
      ["empty", "", "", "", "large"],
      ["level", "East", 40, 4000, "small"],
      ["shifted", "West", 4900, "", ""],
      ["sparse", "West", "", "", ""],
      ["word", "West", 50, "heavy", "large"],
    ]),
  );
  await app.shows("[role=alert]", /"heavy" in "mass".*"Words among numbers" to "Missing values"/);
  await app.choose("Words among numbers", "Missing values");
  await app.shows(
    ".cards .warning",
    /3 of 7 rows: unlike the training data.*1 of 7 rows: no values.*1 of 7 rows: gaps/,
  );
  await app.shows("main", "Accuracy on this file 100.0%");
  const predictions = await app.table("Predictions");
  expect(column(predictions, "Check")).toEqual([
    "",
    "",
    "No values",
    "Never seen: site = East",
    "Far from the training data. Filled in: mass",
    "Filled in: length, mass",
    "Filled in: mass",
  ]);
  expect(predictions[3]).toEqual(["empty", "", "large", "No values", "", ""]);
  await app.expectAccessible();

  const later = await openWorkbench(url);
  await later.give(await app.download(app.button("Save")));
  await later.goTo("Export");
  expect(await later.table("Predictions")).toEqual(predictions);

  await later.goTo("Data");
  await later.choose("Class label", "None");
  await later.goTo("Export");
  expect(column(await later.table("Rows to check"), "Check")[3]).toBe("Never seen: site = East");
});
