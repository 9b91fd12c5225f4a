import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { workbenchHash } from "../../web/ui/link.ts";
import { built, serve } from "../support/browser.js";
import { openInFirefox } from "../support/firefox.js";
import { samplePath } from "../support/samples.js";
import { bestFive, project, temporaryFolder } from "./consumer.js";

test("the packed library runs in Firefox", async () => {
  const page = await openInFirefox(await serve(await project("examples/html")));
  await page.upload(samplePath("wine"));
  expect(await page.text("//output[text()]")).toBe(bestFive);
});

test("the workbench selects, transforms and draws in Firefox", async () => {
  const steps = [
    { name: "select", search: "branch-and-bound", count: 5 },
    { name: "pca", standardize: true },
  ];
  const page = await openInFirefox((await serve(await built("app"))) + workbenchHash({ sample: "wine", steps }));
  // The first component's share, from NumPy.
  expect(await page.text("//main[.//figure//*[local-name()='svg' or self::canvas]][contains(., '47.73%')]")).toContain(
    "proline",
  );
});

test("in Firefox the one-file page, opened from disk, saves an analysis and opens it again", async () => {
  const downloads = temporaryFolder();
  const address = pathToFileURL(join(await built("app"), "../eigenpick.html")).href;
  const page = await openInFirefox(address, { downloads });
  await page.upload(samplePath("wine"));
  await page.click("//button[contains(., 'Pin to compare')]");
  await page.click("//header//button[contains(., 'Save')]");
  const saved = join(downloads, "wine.eigenpick");
  await expect
    .poll(() => readdirSync(downloads).length === 1 && statSync(saved).size, { timeout: 60_000 })
    .toBeGreaterThan(0);

  await page.open("about:blank");
  await page.open(address);
  await page.upload(saved);
  // The first component's share, from NumPy.
  expect(await page.text("//main[contains(., '36.20%')][contains(., 'Pinned')]")).toContain("178 samples, 13 features");
});
