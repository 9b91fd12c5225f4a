// Our side in Chromium: the built library on a page, and the workbench.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/support/browsers.js";
import { root } from "../../scripts/support/run.js";

// The flag lets a page on disk import the modules beside it.
const launch = () => chromium.launch({ executablePath: findChromium(), args: ["--allow-file-access-from-files"] });
const address = (path) => pathToFileURL(join(root, path)).href;

/** Makes the engine's calls again in a new browser, timed as in Node. */
export async function replay(calls, most) {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(address("tests/bench/"));
  const modules = ["dist/lib/eigenpick.js", "tests/bench/timing.js"].map(address);
  const times = await page.evaluate(
    async ({ modules, calls, most }) => {
      const [{ load }, { summarize, time }] = await Promise.all(modules.map((module) => import(module)));
      const ep = await load();
      const run = () => calls.map(([name, parameters]) => ep[name](...parameters));
      return summarize((await time(run, { most })).times);
    },
    { modules, calls, most },
  );
  await browser.close();
  return times;
}

export async function openWorkbench() {
  const page = await (await launch()).newPage({ locale: "en-GB" });
  await page.goto(address("dist/eigenpick.html"));
  await page.evaluate(() => {
    globalThis.pauses = [];
    new PerformanceObserver((list) => globalThis.pauses.push(...list.getEntries())).observe({ type: "longtask" });
  });
  return page;
}

/** The seconds from choosing a file to its first chart, and the page's longest pause until then or until all is done. */
export async function dropFile(page, file, { toTheEnd = false } = {}) {
  await page.evaluate(() => {
    const chosen = new Promise((resolve) => addEventListener("change", resolve, { capture: true, once: true }));
    const seen = (selector) =>
      new Promise((resolve) => {
        const look = () => (document.querySelector(selector) ? resolve() : requestAnimationFrame(look));
        look();
      });
    globalThis.dropped = chosen.then(async ({ timeStamp }) => {
      await seen(".results canvas, [role=alert]");
      const failure = document.querySelector("[role=alert]");
      if (failure) throw new Error(failure.textContent);
      return { start: timeStamp, seconds: (performance.now() - timeStamp) / 1000 };
    });
  });
  await page.locator("input[type=file]").first().setInputFiles(file);
  const { start, seconds } = await page.evaluate(() => globalThis.dropped);
  if (toTheEnd) await page.locator(".verdict dl").waitFor({ timeout: 120_000 });
  const pauses = await page.evaluate(
    (start) => globalThis.pauses.filter(({ startTime }) => startTime >= start).map(({ duration }) => duration / 1000),
    start,
  );
  await page.evaluate(() =>
    [...document.querySelectorAll("header button")].find((b) => b.textContent === "New").click(),
  );
  await page.locator(".welcome").waitFor();
  return { seconds, longestPause: Math.max(0, ...pauses) };
}
