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

/** Simulated spectra of oils from two countries, each measured twice. Only the band at 1030 tells the countries apart. */
export function simulateSpectra({ oils, seed }) {
  let state = seed;
  const noise = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  const bands = Array.from({ length: 60 }, (_, i) => 1000 + 2 * i);
  const rows = Array.from({ length: oils }, (_, oil) => {
    const spectrum = bands.map((band) => Math.sin(band / 9) + noise() + (band === 1030 ? 3 * (oil % 2) : 0));
    return [0, 1].map(() => [
      `oil-${oil + 1}`,
      ...spectrum.map((value) => (value + noise() / 50).toFixed(4)),
      oil % 2 ? "Spain" : "Greece",
    ]);
  });
  return [["oil_id", ...bands, "country"], ...rows.flat()];
}
