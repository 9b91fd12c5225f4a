// Where the workbench runs, and how it behaves when work is slow, stopped or lost.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/support/browsers.js";
import { built, serve } from "../support/browser.js";
import { samplePath } from "../support/samples.js";
import { linkTo, openWorkbench } from "../support/workbench.js";

const site = await built("app");
const url = await serve(site, { base: "/deep/down/" });

/** From now on, the messages to workers wait in `held` until the test delivers them or crashes their workers. */
const holdMessages = (page) =>
  page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push([this, message]);
    };
    globalThis.heldCount = () => held.length;
    globalThis.release = (crash) => {
      Worker.prototype.postMessage = post;
      for (const [worker, message] of held.reverse()) {
        if (crash) worker.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
        else post.apply(worker, message);
      }
    };
  });

async function release(page, { crash }) {
  await expect.poll(() => page.evaluate(() => globalThis.heldCount())).toBeGreaterThan(0);
  await page.evaluate((crash) => globalThis.release(crash), crash);
}

test("after one visit it works offline, from a sub-path", async () => {
  const app = await openWorkbench(url, { serviceWorkers: "allow" });
  await expect
    .poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
  await app.page.context().setOffline(true);
  await app.page.reload();
  await app.page.getByRole("button", { name: "Sonar" }).click();
  await app.shows(".verdict", "Cross-validated accuracy");
  await app.figure("Scores").waitFor();
  await app.page.goto(`${url}learn/`);
  expect(await app.page.title()).toContain("Eigenpick");
});

test("the browser offers to install it, and not a page without the manifest", async () => {
  // A private window, which other tests use, installs nothing.
  const profile = await chromium.launchPersistentContext("", { executablePath: findChromium() });
  onTestFinished(() => profile.close());
  const page = await profile.newPage();
  const session = await profile.newCDPSession(page);
  const obstaclesAt = async (address) => {
    await page.goto(address);
    return (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
  };
  expect(await obstaclesAt(`${url}icon.png`)).not.toEqual([]);
  expect(await obstaclesAt(url)).toEqual([]);
});

test("the single file works from disk, under a policy of its own", async () => {
  const app = await openWorkbench(pathToFileURL(join(site, "../eigenpick.html")).href, {
    expectedErrors: [/Content Security Policy/],
  });
  await app.give(samplePath("wine"));
  await app.shows(".results", /Cross-validated accuracy.*PC1 4\.706 36\.20%/);
  const refused = await app.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", ({ blockedURI }) => resolve(blockedURI));
        setTimeout("globalThis.ran = true");
      }),
  );
  expect(refused).toBe("eval");
});

test("a result never outlives its options, and a crashed worker loses no work", async () => {
  const app = await openWorkbench(linkTo(url, { sample: "wine" }));
  await app.shows(".results", /Cross-validated accuracy.*PC10/);
  await app.expectAccessible();
  await holdMessages(app.page);
  await app.type("Components", 4);
  await app.type("Components", 3);
  await app.shows(".results", /^Cross-validated accuracy – Pin to compare Principal components \(PCA\)… Stop$/);
  expect(await app.page.getByRole("figure").count()).toBe(0);
  await release(app.page, { crash: false });
  await app.shows(".chain", "13 → 3 components");
  await app.expectAccessible();

  await holdMessages(app.page);
  await app.type("Components", 5);
  await release(app.page, { crash: true });
  await app.shows("[role=alert]", /worker|memory/);
  await app.button("Run again").click();
  await app.shows(".chain", "13 → 5 components");

  await app.goTo("Data");
  await holdMessages(app.page);
  await app.page.getByLabel("Use row 1", { exact: true }).uncheck();
  await release(app.page, { crash: true });
  await app.shows("[role=alert]", "Reading stopped");
  await app.button("Run again").click();
  await app.shows(".summary", "177 samples");
});

test("a long search shows its cost first, and Stop keeps the best so far without calling it optimal", async () => {
  const app = await openWorkbench(
    linkTo(url, { sample: "sonar", steps: [{ name: "select", search: "exhaustive", count: 12 }] }),
  );
  // 60 choose 12
  await app.shows(".results", /would take roughly .* about 1,399,358,844,975 subsets/);
  await app.button("Run").click();
  await app.button("Stop and keep the best").click();
  await app.shows(".results", /Chosen: 12 features Best found before Stop/);
  expect(await app.page.locator("main").innerText()).not.toMatch(/proven optimal/i);
  await app.goTo("Export");
  expect(await app.page.locator(".code").inputValue()).toMatch(/maxEvaluations: \d+/);
});

test("a numeric target is ranked and validated, and every stage fits a phone", async () => {
  const steps = [{ name: "standardize" }, { name: "rank", method: "pearson", count: 3 }];
  const app = await openWorkbench(linkTo(url, { sample: "diabetes", steps }), {
    viewport: { width: 360, height: 740 },
  });
  await app.shows(".verdict", /Cross-validated R² 0\.4\d\d/);
  expect((await app.table("Ranking"))[1][0]).toBe("bmi");
  await app.button("Pin to compare").click();
  for (const stage of ["Data", "Analyse", "Validate", "Compare", "Export"]) {
    await app.goTo(stage);
    await app.expectAccessible();
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth), stage).toBeLessThanOrEqual(360);
  }
});
