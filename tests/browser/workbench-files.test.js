// What comes in from outside: analysis files, links, pasted text and awkward tables.
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { built, serve } from "../support/browser.js";
import { sample, samplePath } from "../support/samples.js";
import { linkTo, openWorkbench, parseCsv, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const versionOne = "tests/fixtures/workbench/version-1.eigenpick";

test("a version-1 analysis opens, and damaged, foreign and newer ones leave it as it is", async () => {
  const app = await openWorkbench(url);
  await app.give(versionOne);
  await app.shows(".summary", "99 samples, 4 features, label species (2 classes), 51 samples excluded");
  await app.shows(".verdict", /k nearest neighbours · 10 folds/);
  await app.shows("nav", "Compare 1");

  const bytes = readFileSync(versionOne);
  const content = JSON.parse(gunzipSync(bytes));
  const changed = (change) => gzipSync(JSON.stringify({ ...content, ...change }));
  const refusals = {
    cut: [bytes.subarray(0, -40), "damaged"],
    flipped: [bytes.map((byte, at) => (at === bytes.length - 6 ? byte ^ 1 : byte)), "damaged"],
    misshapen: [changed({ settings: { ...content.settings, steps: 3 } }), "damaged"],
    text: ["a,b\n1,2\n", "not an analysis"],
    foreign: [changed({ format: "other" }), "not an analysis"],
    newer: [changed({ version: 3 }), "newer"],
  };
  for (const [name, [buffer, message]] of Object.entries(refusals)) {
    await app.give(textFile(`${name}.eigenpick`, buffer));
    await app.shows("[role=alert]", new RegExp(`${name}\\.eigenpick.*${message}`));
  }
  await app.shows(".summary", "99 samples");
});

test("a last row that was taken as a total comes back with one click", async () => {
  const app = await openWorkbench(url);
  await app.give(textFile("marks.csv", "name,a,b\nAda,1.5,2\nBo,4,1.5\nCy,2,7\nDi,6,3\nSum,13.5,13.5\n"));
  await app.shows(".summary", "4 samples");
  await app.button("It is a sample").click();
  await app.shows(".summary", "5 samples");
});

test("a class keeps its colour and marker when another is left out", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "iris" }));
  const swatches = (figure) =>
    Promise.all(
      ["versicolor", "virginica"].map((name) => app.button(name, app.figure(figure)).locator("svg").innerHTML()),
    );
  const before = [await swatches("Scores"), await swatches("Distribution")];
  await app.goTo("Data");
  await app.page.getByLabel("setosa", { exact: true }).uncheck();
  await app.shows(".summary", "100 samples");
  await app.goTo("Analyse");
  expect([await swatches("Scores"), await swatches("Distribution")]).toEqual(before);
  expect(await app.button("setosa", app.figure("Scores")).count()).toBe(0);
});

test("a link opens its data and steps, and a broken one says so", async () => {
  const steps = [{ name: "select", search: "exhaustive", count: 5 }];
  const app = await openWorkbench(linkTo(url, { sample: "wine", steps }));
  await app.shows(".results", /Proven optimal.*9\.7967.*Subsets scored 1,287/);
  await app.page.goto(linkTo(url, { sample: "wine", steps }).slice(0, -9));
  await app.shows("[role=alert]", "link is incomplete");
});

test("pasted cells and dropped files give a picture, and Undo brings back what they replaced", async () => {
  const app = await openWorkbench(url);
  const iris = readFileSync(samplePath("iris"), "utf8");
  await app.page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    iris.replaceAll(",", "\t"),
  );
  await app.shows(".summary", "pasted.txt 150 samples, 4 features");
  await app.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.csv"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    readFileSync(samplePath("wine"), "utf8"),
  );
  await app.shows(".summary", "dropped.csv 178 samples");
  await app.figure("Scores").waitFor();
  await app.button("Undo").click();
  await app.shows(".summary", "pasted.txt 150 samples");
});

test("guesses can be changed, rows filtered, and a picked point excluded", async () => {
  const app = await openWorkbench(url);
  await app.give(textFile("iris.csv", readFileSync(samplePath("iris"), "utf8").replace("\n4.9,", "\noops,")));
  await app.shows("[role=alert]", /Line 3 has "oops"/);
  await app.button("Treat as missing").click();
  await app.shows(".chain", "1 cell filled");

  await app.page
    .getByRole("region", { name: "Scores", exact: true })
    .getByRole("button", { name: "3", exact: true })
    .click();
  await app.button("Exclude").click();
  await app.shows(".summary", "149 samples");
  await app.goTo("Data");
  const [first, , third] = sample("iris").schema.map(({ name }) => name);
  expect(await app.page.getByLabel("Use row 3", { exact: true }).isChecked()).toBe(false);
  await app.choose(`Role of ${first}`, "Left out");
  await app.page.getByRole("checkbox", { name: "setosa" }).uncheck();
  await app.choose("Filter the rows by", third);
  await app.type(`${third} ≤`, 5);
  const { x, labels } = sample("iris");
  const kept = x.filter((row, i) => labels[i] !== "setosa" && row[2] <= 5).length;
  await app.shows(".summary", `${kept} samples, 3 features, label species (2 classes), ${first} left out`);
  await app.expectAccessible();
});

test("names from a file stay text in the page, figures, tables and code", async () => {
  const names = ['<img src="x" onerror="alert(1)">', "=1+1", "__proto__", '"); throw 1; //</script>'];
  const classes = { setosa: "<b>bold</b>", versicolor: "@SUM(A1)", virginica: "constructor" };
  const { x, labels } = sample("iris");
  const rows = x.map((row, i) => [...row, classes[labels[i]]]);
  const app = await openWorkbench(url, { permissions: ["clipboard-read", "clipboard-write"] });
  await app.give(textFile("<i>.csv", Papa.unparse([[...names, "class"], ...rows])));
  const loadings = app.figure("Loadings");
  const svg = String((await app.download(app.button("Save as SVG", loadings))).buffer);
  const drawn = await app.page.evaluate((svg) => {
    const { documentElement: root } = new DOMParser().parseFromString(svg, "image/svg+xml");
    return { text: root.textContent, markup: root.querySelectorAll("img, script, parsererror").length };
  }, svg);
  expect(drawn).toEqual({ text: expect.stringContaining("<img src"), markup: 0 });
  expect((await app.table("Loadings: weights")).slice(1).map(([name]) => name)).toEqual(names.with(1, "'=1+1"));
  await app.button("Copy: Loadings: weights").click();
  const copied = () =>
    app.page.evaluate(async () => (await (await navigator.clipboard.read())[0]?.getType("text/html"))?.text());
  await expect.poll(copied).toMatch(/&lt;img src.*>'=1\+1</s);

  await app.goTo("Data");
  await app.choose("Role of __proto__", "Left out");
  await app.choose(`Role of ${names[3]}`, "Left out");
  await app.shows(".summary", "2 features");
  await app.shows(".classes", "<b>bold</b>");
  expect(await app.page.locator("main :is(img, b, i, script)").count()).toBe(0);
  await app.goTo("Export");
  const [, roles] = (await app.page.locator(".code").inputValue()).match(/toDataset\(table, (.*)\);$/m);
  expect(Object.keys(new Function(`return ${roles}`)().roles)).toEqual(names.slice(2));
  const reduced = parseCsv((await app.download(app.button("Reduced data (CSV)"))).buffer);
  expect(reduced[51].at(-1)).toBe("'@SUM(A1)");
});

test("a wide table draws only the cells in view, and scrolls to its last", async () => {
  const cell = (row, column) => (row * 7919 + column * column * (row + 1)) % 1009;
  const rows = Array.from({ length: 300 }, (_, row) =>
    Array.from({ length: 400 }, (_, column) => cell(row, column) + 0.5),
  );
  const app = await openWorkbench(url);
  await app.give(textFile("wide.csv", Papa.unparse([rows[0].map((_, column) => `gene${column}`), ...rows])));
  await app.goTo("Data");
  const preview = app.page.getByRole("region", { name: "wide.csv" });
  await preview.evaluate((box) => box.scrollTo(box.scrollWidth, box.scrollHeight));
  await preview.getByText("gene399").waitFor();
  const last = preview.locator("tr[aria-rowindex='301'] td").last();
  expect(await last.innerText()).toBe(String(rows[299][399]));
  const [box, corner] = [await preview.boundingBox(), await last.boundingBox()];
  expect(box.y + box.height - corner.y - corner.height).toBeLessThan(20);
  expect(corner.y + corner.height).toBeLessThanOrEqual(box.y + box.height + 1);
  expect(await preview.locator("td").count()).toBeLessThan(600);
});

test("an error of the engine names the row as the preview numbers it", async () => {
  const csv = "a,b,class\n1.5,2,x\n2.5,7,y\n-3,4,x\n4,1,y\n2,3,x";
  const app = await openWorkbench(linkTo(url, { csv, steps: [{ name: "log" }], view: "data" }));
  await app.page.getByLabel("Use row 1", { exact: true }).uncheck();
  await app.shows(".summary", "4 samples");
  await app.goTo("Analyse");
  await app.shows("[role=alert]", 'Row 3 of "a" is -3');
});

test("a wrapper scores on a tuning file, which follows the steps, the saved analysis and the code", async () => {
  // Both columns part these classes, and the first would win. Only the second parts those of the tuning file.
  const csv = "a,b,class\n1.5,100,x\n2,110,x\n2.5,105,x\n7,200,y\n8,220,y\n7.5,205,y";
  const select = { name: "select", criterion: "accuracy", search: "forward", count: 1 };
  const app = await openWorkbench(linkTo(url, { csv, steps: [{ name: "standardize" }, select] }));
  await app.shows(".chosen", /^a$/);
  const input = app.page.locator(".chain input[type=file]");
  await app.give(textFile("lacking.csv", "a,class\n1.5,x\n2,y"), input);
  await app.shows("[role=alert]", /lacks 1 of the model's columns/);
  await app.button("Remove lacking.csv").click();
  await app.shows(".chosen", /^a$/);
  await app.give(textFile("tuning.csv", "class,b,a\nx,102,7.2\nx,108,2.2\ny,210,1.9\ny,215,7.7"), input);
  await app.shows(".results", /Cross-validated accuracy 100\.0%.*Chosen: 1 feature .* b /);

  const saved = await app.download(app.button("Save"));
  await app.button("New").click();
  await app.give(saved);
  await app.shows(".chosen", /^b$/);
  await app.expectAccessible();
  await app.goTo("Export");
  const code = await app.page.locator(".code").inputValue();
  expect(code).toMatch(/const tuning = .*readFile\("tuning.csv"\).*, { schema: data.schema, label: "class" }\);/);
  expect(code).toContain('{ name: "accuracy", tuning }');
  await app.download(app.page.getByRole("button", { name: /^Model/ }));
});
