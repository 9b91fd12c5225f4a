// Drives the workbench as its user does.
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import Papa from "papaparse";
import { expect } from "vitest";
import { openPage } from "./browser.js";

export const textFile = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

export const parseCsv = (bytes) => Papa.parse(String(bytes), { skipEmptyLines: true }).data;

export const linkTo = (url, link) => `${url}#open=${encodeURIComponent(JSON.stringify(link))}`;

export async function openWorkbench(url, options) {
  const page = await openPage(url, { viewport: { width: 1400, height: 900 }, serviceWorkers: "block", ...options });
  page.setDefaultTimeout(60_000);
  page.on("dialog", (dialog) => dialog.accept());
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    give: (files, input = page.locator("input[type=file]").first()) => input.setInputFiles(files),
    goTo: (stage) => page.getByRole("navigation").getByRole("button", { name: stage }).click(),
    choose: (label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option }),
    figure: (name) => page.getByRole("figure", { name }).first(),

    async type(label, value) {
      await page.getByLabel(label, { exact: true }).fill(String(value));
      await page.keyboard.press("Enter");
    },

    /** Waits until the text of the elements, joined, matches. */
    shows: (selector, text) =>
      expect
        .poll(async () => (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " "), {
          timeout: 60_000,
        })
        .toMatch(text),

    async download(control) {
      const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
      return { name: download.suggestedFilename(), mimeType: "", buffer: await readFile(await download.path()) };
    },

    async table(title) {
      return parseCsv((await this.download(button(`CSV: ${title}`))).buffer);
    },

    async expectAccessible() {
      await expect.poll(() => page.locator("[aria-busy=true]").count(), { timeout: 60_000 }).toBe(0);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
  };
}
