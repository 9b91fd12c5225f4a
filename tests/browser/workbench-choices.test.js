// Choices about the data: they outlast other readings, and reach single cells and recordings.
import { expect, test } from "vitest";
import { simulateRecordings } from "../../web/samples/enose.ts";
import { birds, birdsCsv } from "../support/birds.js";
import { built, serve } from "../support/browser.js";
import { percentOf, runCode } from "../support/program.js";
import { openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));

const cell = ({ page }, row, column) =>
  page
    .getByRole("region", { name: /\.csv$/ })
    .locator(`tr[aria-rowindex="${row + 1}"] td:not(.gap)`)
    .nth(column);

test("a choice stays through other readings and labels, and one that does not apply is named", async () => {
  const app = await openWorkbench(url);
  await app.give(textFile("birds.csv", birdsCsv()));
  await app.goTo("Data");
  await app.choose("Role of wing", "Left out");
  await app.page.getByLabel("gull", { exact: true }).uncheck();
  await app.page.getByLabel("Use row 4", { exact: true }).uncheck();
  const kept = birds.filter(({ species }, row) => species !== "gull" && row !== 3);
  const chosen = `${kept.length} samples, 4 features, label species (2 classes), wing left out`;
  await app.shows(".summary", chosen);
  await app.choose("Encoding", "UTF-8");
  await app.shows(".summary", chosen);

  await app.choose("Class label", "sex");
  const unsexed = kept.filter(({ sex }) => !sex).length;
  await app.shows(".summary", `${kept.length} samples, 4 features, label sex (2 classes), ${unsexed} unlabelled`);
  await app.button("Remove gull").waitFor();
  await app.choose("Class label", "species");
  expect(await app.page.getByLabel("gull", { exact: true }).isChecked()).toBe(false);

  // The names become the first row, and the row left out is still the file's fifth line.
  await app.choose("First row", "Data");
  await app.shows(".set-aside", "the label species, the role of wing");
  expect(await app.page.getByLabel("Use row 5", { exact: true }).isChecked()).toBe(false);
  await app.choose("First row", "Names");
  await app.shows(".summary", chosen);
  expect(await app.page.locator(".set-aside").count()).toBe(0);

  await app.choose("Class label", "None");
  await app.shows(".summary", `${kept.length} samples, 4 features, no label, species, wing left out`);
  await app.choose("Role of island", "Feature");
  await app.shows(".toast", '"island" holds text');
  expect(await app.page.getByLabel("Role of island").locator("option:checked").innerText()).toBe("Category");
});

test("a message leads to its cell, whose correction reaches the results, the saved file and the program", async () => {
  const lines = birdsCsv().replaceAll(",", ";").replaceAll(".", ",").split("\n");
  const { bill } = birds[79];
  const file = textFile(
    "birds.csv",
    `Birds of 2024\n\n${lines.with(80, lines[80].replace(/\d+,\d+/, "oops")).join("\n")}`,
  );
  const app = await openWorkbench(url);
  await app.give(file);
  await app.shows("[role=alert]", 'Line 83 has "oops"');
  await app.button("Show the cell").click();
  const input = app.page.getByLabel("bill, 80");
  expect(await input.inputValue()).toBe("oops");
  await expect.poll(() => input.evaluate((box) => box.getBoundingClientRect().bottom <= innerHeight)).toBe(true);
  await app.shows("tr:has(td input) th", "80 line 83");
  await app.page.keyboard.type(String(bill).replace(".", ","));
  await app.page.keyboard.press("Enter");
  await app.page.keyboard.type("not kept");
  await app.page.keyboard.press("Escape");
  await app.shows(".summary", /90 samples.*1 cell edited/);
  expect([await cell(app, 80, 2).innerText(), await cell(app, 81, 2).innerText()]).toEqual(
    [bill, birds[80].bill].map(String),
  );
  await app.expectAccessible();

  const saved = await app.download(app.button("Save"));
  await app.give(textFile("birds.csv", birdsCsv()));
  const clean = await app.table("Scores");
  await app.give(saved);
  await app.shows(".summary", "1 cell edited");
  expect(await app.table("Scores")).toEqual(clean);
  await app.goTo("Export");
  await app.shows(".paragraph", `accuracy: ${percentOf(await runCode(app, [file]))}`);
});

test("a recording can be removed, left out or given a class by hand", async () => {
  const files = simulateRecordings({ perClass: 3 }).map(({ name, source }) => textFile(name, source));
  const [first, second, third] = files.map(({ name }) => name.replace(".csv", ""));
  const label = first.replace(/_?\d+$/, "");
  const app = await openWorkbench(url);
  await app.give([...files, textFile("notes.csv", "time,humidity\n0,41.5\n1,42.5\n2,41.2")]);
  await app.button("Remove notes.csv").click();
  await app.shows(".summary", "12 samples");
  await app.goTo("Data");
  const list = app.page.getByRole("region", { name: "Recordings", exact: true });
  await list.locator("tr", { hasText: third }).locator("td").first().click();
  await app.page.keyboard.type("acetone");
  await app.page.getByLabel(`Use ${second}`).uncheck();
  await app.button(`Remove ${first}.csv`).click();
  await app.shows(".summary", /11 recordings 10 samples.*3 classes, 1 sample excluded/);
  await app.shows(".classes", "acetone 4");
  expect(await app.page.locator(".classes").innerText()).toMatch(new RegExp(`${label}\\s+0`));
  expect(await app.page.getByLabel(`Use ${second}`).isChecked()).toBe(false);
  await app.expectAccessible();
  await app.goTo("Export");
  await app.shows(".paragraph", `accuracy: ${percentOf(await runCode(app, files))}`);
});
