// What holds for every lesson.
import axe from "axe-core";
import { expect, test } from "vitest";
import { openLesson, settled } from "./support.js";

const ids = ["criteria", "kl", "fisher", "searching", "filters", "enose", "pitfalls", "worksheet"];

async function turnTo(page, id) {
  await page.locator(`a.lesson-link[href="#${id}"]`).click();
  await page.locator(`[aria-current][href="#${id}"]`).waitFor();
  await settled(page);
}

async function faults(page) {
  const { violations } = await page.evaluate(() => window.axe.run());
  const overflows = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(overflows ? ["wider than the screen"] : []),
    ...(await page.getByRole("alert").allInnerTexts()),
    ...((await page.locator("main").innerText()).match(/NaN|undefined|[_^]\{|\*\*/g) ?? []),
  ];
}

test.each([
  ["English, on a desktop", { viewport: { width: 1280, height: 800 } }, /^[A-Z]/],
  [
    "Chinese, dark, on a phone",
    { viewport: { width: 360, height: 740 }, locale: "zh-CN", colorScheme: "dark" },
    /\p{sc=Han}/u,
  ],
])("every page passes axe and fits in %s", async (_, options, script) => {
  const page = await openLesson("contents", options);
  await page.evaluate(axe.source);
  expect(await faults(page)).toEqual([]);
  for (const id of ids) {
    await turnTo(page, id);
    expect(await faults(page), id).toEqual([]);
    for (const text of await page.locator("h1, h2, .part > p").allInnerTexts()) expect(text).toMatch(script);
  }
});

test("after one visit to the contents, every lesson works offline", async () => {
  const page = await openLesson("contents");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  for (const id of ids) {
    await turnTo(page, id);
    expect(await page.getByRole("alert").count(), id).toBe(0);
    await page.locator("figure canvas").first().waitFor();
  }
});
