// Reading a lesson as a student does: by its headings, labels and tables.
import { expect } from "vitest";
import { built, openPage, serve } from "../../support/browser.js";
import { afterFile } from "../../support/cleanup.js";

let site;

async function serveCourse() {
  afterFile(() => (site = undefined));
  return serve(await built("app"), { base: "/course/" });
}

/** Waits until a lesson is there, with its runs finished. */
export async function settled(page) {
  await page.waitForFunction(
    () => document.querySelector(".turn, .overview, [role=alert]") && !document.querySelector("[aria-busy=true]"),
  );
}

export async function openLesson(id, options) {
  site ??= serveCourse();
  const page = await openPage(`${await site}learn/#${id}`, options);
  await settled(page);
  return page;
}

/** The numbers in a text, as the page writes them. A percentage becomes a share. */
export const numbersIn = (text) =>
  [...text.replaceAll("−", "-").matchAll(/(-?\d[\d,]*\.?\d*)(%?)/g)].map(
    ([, digits, percent]) => Number(digits.replaceAll(",", "")) / (percent ? 100 : 1),
  );

/** Matches a value rounded to some significant digits. */
export const about = (value, digits = 4) =>
  expect.toSatisfy(
    (shown) => Math.abs(shown - value) <= 5.01 * 10 ** -digits * Math.abs(value) + 1e-12,
    `about ${value}`,
  );

/** Matches a value rounded to some decimals. */
export const fixed = (value, decimals) =>
  expect.toSatisfy((shown) => Math.abs(shown - value) <= 0.501 * 10 ** -decimals, `${value} to ${decimals} decimals`);

/** One part of a lesson, by its heading. */
export function part(page, name) {
  const root = page.getByRole("region", { name });
  const text = (label) => root.locator(`dt:text-is("${label}") + dd`).innerText();
  const cells = (label) =>
    root
      .locator("tr", { has: page.getByRole("rowheader", { name: label, exact: true }) })
      .locator("td")
      .allInnerTexts();
  const link = root.getByRole("link", { name: "Open in the workbench" });
  return {
    root,
    text,
    cells,
    link,
    fact: async (label) => numbersIn(await text(label))[0],
    row: async (label) => (await cells(label)).map((cell) => numbersIn(cell)[0]),
    entries: async (symbol) =>
      (await root.locator(`[data-symbol="${symbol}"]`).first().locator("[data-value]").allInnerTexts()).flatMap(
        numbersIn,
      ),
    press: (label) => root.getByRole("button", { name: label }).click(),
    slide: (label, value) => root.getByRole("slider", { name: label }).fill(`${value}`),
    /** The simulated rows that the part's link would open. */
    async data() {
      const { csv } = JSON.parse(decodeURIComponent((await link.getAttribute("href")).split("=")[1]));
      const [header, ...rows] = csv
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(","));
      const column = (name) => (header.includes(name) ? rows.map((row) => row[header.indexOf(name)]) : undefined);
      const isFeature = (_, j) => !["class", "target", "specimen"].includes(header[j]);
      return {
        x: rows.map((row) => row.filter(isFeature).map(Number)),
        labels: column("class"),
        groups: column("specimen"),
      };
    },
  };
}

/** Each number in a text, with half a unit of its last digit. */
const readings = (text) =>
  (text.match(/−?\d[\d,]*\.?\d*%?/g) ?? []).map((word) => ({
    value: numbersIn(word)[0],
    slack: 0.501 * 10 ** -((/\.(\d+)/.exec(word)?.[1].length ?? 0) + (word.endsWith("%") ? 2 : 0)),
    isWhole: !word.includes("."),
  }));

/** Whether the workbench has a number of the lesson's, to the digits of both; or a list of names, in any order. */
function holds(text, shown) {
  if (/^[A-Z]\w* [A-Z]/.test(shown))
    return (
      text
        .match(/\b[A-C]\d?\b/g)
        ?.slice(0, 3)
        .sort()
        .join(" ") === shown
    );
  const [wanted] = readings(shown);
  return readings(text).some(
    ({ value, slack, isWhole }) => Math.abs(value - wanted.value) <= (isWhole ? 1e-9 : slack + wanted.slack),
  );
}

/** Follows a part's link in a new tab, and expects each of the texts that the part shows within `selector` there. */
export async function expectInWorkbench(lab, selector, shown) {
  expect(shown.length).toBeGreaterThan(0);
  const workbench = await lab.root.page().context().newPage();
  await workbench.goto(await lab.link.evaluate(({ href }) => href));
  const missing = async () => {
    const text = (await workbench.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ");
    return shown.filter((one) => !holds(text, one)).map((one) => `${one} is not in "${text}"`);
  };
  await expect.poll(missing, { timeout: 60_000 }).toEqual([]);
  expect(await workbench.getByRole("alert").allInnerTexts()).toEqual([]);
  await workbench.close();
}
