// Work that must not be lost: unsaved changes, long searches, clicks and pins.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { built, serve } from "../support/browser.js";
import { samplePath } from "../support/samples.js";
import { linkTo, openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));

const warnsOnLeaving = ({ page }) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "eigenpick-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Drops paths as the operating system does, which a script's own event cannot. */
async function drop({ page }, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

/** A click as slow as a person's, which leaves the page time to change under it. */
async function press({ page }, control) {
  await control.hover();
  await page.mouse.down();
  await page.waitForTimeout(150);
  await page.mouse.up();
}

test("every way to replace unsaved work asks first, and leaving warns while only Undo holds it", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "iris" }));
  let [asked, agrees] = [0, false];
  app.page.removeAllListeners("dialog").on("dialog", async (dialog) => {
    await (agrees ? dialog.accept() : dialog.dismiss());
    asked++;
  });
  await app.button("Pin to compare").waitFor();
  expect(await warnsOnLeaving(app)).toBe(false);
  await app.button("Pin to compare").click();
  const ways = [
    () => app.button("New").click(),
    () => drop(app, samplePath("wine")),
    () => app.give(samplePath("wine")),
    () => app.page.evaluate((hash) => location.assign(hash), linkTo("", { sample: "wine" })),
    () =>
      app.page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "two\nlines");
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }),
  ];
  for (const [done, replace] of ways.entries()) {
    await replace();
    await expect.poll(() => asked, { timeout: 30_000 }).toBe(done + 1);
    await app.shows("nav, h1", "Compare 1 Export iris.csv");
  }
  agrees = true;
  await app.give(samplePath("wine"));
  await app.shows("h1", "wine.csv");
  expect(await warnsOnLeaving(app)).toBe(true);
  await app.button("Undo").click();
  await app.download(app.button("Save"));
  await app.button("New").click();
  await app.shows("h1", "Find the features");
  expect([asked, await warnsOnLeaving(app)]).toEqual([ways.length + 1, false]);
});

test("a save that fails says so, downloads nothing and leaves the work unsaved", async () => {
  // A file this large is not copied on opening. It is all zeros, and takes no room on the disk.
  const path = join(scratchFolder(), "large.csv");
  writeFileSync(path, "");
  truncateSync(path, 1_000_000_001);
  const app = await openWorkbench(url);
  const downloads = [];
  app.page.on("download", (download) => downloads.push(download));
  await app.give(path);
  await app.choose("Delimiter", "Tab");
  await app.button("Save").click();
  await app.shows(".toast", "the limit is 1000 MB");
  expect([downloads, await warnsOnLeaving(app)]).toEqual([[], true]);
});

test("a stopped search outlasts other presets, a pin and reopening, and can be run anew", async () => {
  const steps = [{ name: "standardize" }, { name: "select", search: "exhaustive", count: 12 }];
  const app = await openWorkbench(linkTo(url, { sample: "sonar", steps }));
  await app.button("Run").click();
  await app.button("Stop and keep the best").click();
  const winner = app.page.locator(".card:has(.chosen)");
  const kept = await winner.innerText();
  expect(kept).toContain("Best found before Stop");
  expect(await warnsOnLeaving(app)).toBe(true);

  const presets = ["PCA", "LDA", "Rank the features"];
  for (const preset of presets) {
    await app.choose("Preset", preset);
    await app.shows(".verdict", /%/);
  }
  for (const _ of presets) await app.button("Undo").click();
  expect(await winner.innerText()).toBe(kept);

  await app.button("Search again").click();
  await app.shows(".results", "would take roughly");
  await app.button("Undo").click();
  expect(await winner.innerText()).toBe(kept);

  await app.button("Pin to compare").click();
  await app.choose("Preset", "PCA");
  const saved = await app.download(app.button("Save"));
  await app.page.goto(url);
  await app.give(saved);
  await app.goTo("Compare");
  await app.button("Edit").click();
  expect(await winner.innerText()).toBe(kept);
});

test("a slow validation is not run again when its steps come back", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "iris" }));
  await app.shows(".verdict", /%/);
  // Every run now seems to take a minute, and validations are counted.
  await app.page.evaluate(() => {
    let time = 0;
    performance.now = () => (time += 60_000);
    const post = Worker.prototype.postMessage;
    globalThis.validations = 0;
    Worker.prototype.postMessage = function (...message) {
      if (/valid|fold/i.test(message[0].call ?? "")) globalThis.validations++;
      post.apply(this, message);
    };
  });
  const countAfter = async (components) => {
    await app.type("Components", components);
    await app.shows(".chain, .verdict", new RegExp(`4 → ${components} component.*%`));
    return app.page.evaluate(() => globalThis.validations);
  };
  expect(await countAfter(1)).toBeGreaterThan(0);
  // Another reading makes every table anew, so no job is left from before.
  await app.goTo("Data");
  await app.choose("Encoding", "UTF-8");
  await app.goTo("Analyse");
  const before = await countAfter(3);
  expect(await countAfter(1)).toBe(before);
});

test("a click that also enters a typed number counts, and pins are named by what differs", async () => {
  const unlabelled = readFileSync(samplePath("iris"), "utf8").replace(/,\w+$/gm, "");
  const app = await openWorkbench(url);
  await app.give(textFile("iris.csv", unlabelled));
  await app.shows(".summary", "no label");
  for (const components of [3, 1]) {
    await app.page.getByLabel("Components", { exact: true }).fill(String(components));
    await press(app, app.page.locator(".verdict button"));
    await app.shows(".verdict", `Dimensions ${components} Pinned`);
  }
  await app.page.locator(".step-button", { hasText: "Standardise" }).click();
  await app.button("Remove this step").click();
  await app.goTo("Compare");
  await app.button("Pin to compare").click();
  const names = async () => (await app.table("Comparison")).slice(1).map(([name]) => name.replace(/^.*PCA\) · /, ""));
  expect(await names()).toEqual([
    "Components: 3",
    "Components: 1",
    expect.stringMatching(/^Components: 1 · without Standardise/),
  ]);
  await app.page.getByLabel("Name of the run").first().fill("Mine");
  await press(app, app.page.getByRole("button", { name: /^Unpin/ }).last());
  expect(await names()).toEqual(["Mine", "Components: 1"]);

  // Entering this limit reads the samples again, which moves the page under the pointer.
  await app.goTo("Data");
  await app.choose("Filter the rows by", unlabelled.split(",")[0]);
  await app.shows(".summary", "150 samples");
  await app.page.getByLabel("≥").fill("5");
  await app.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  const second = app.page.getByLabel("Use row 2", { exact: true });
  await press(app, second);
  expect(await second.isChecked()).toBe(false);
});

test("a dropped folder opens its recordings, with the folders inside as their classes", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".DS_Store"), "\0\0\0\u0001Bud1");
  for (const [k, drink] of ["coffee", "tea"].entries()) {
    mkdirSync(join(folder, drink));
    // More than the 100 entries that Chromium lists at once.
    for (let i = 1; i <= (k ? 3 : 101); i++)
      writeFileSync(
        join(folder, drink, `${i}.csv`),
        `time,a,b\n0,1.5,2.5\n1,${2 + k + i / 99},3.5\n2,2.5,${i + 0.5}\n`,
      );
  }
  const app = await openWorkbench(url);
  await app.shows("h1", "Find the features");
  await drop(app, folder);
  await app.goTo("Data");
  await app.shows(".classes", "coffee 101 tea 3");
});
