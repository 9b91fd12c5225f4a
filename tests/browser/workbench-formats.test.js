import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fixture, formatFixture } from "../data/support.js";
import { built, serve } from "../support/browser.js";
import { openWorkbench } from "../support/workbench.js";

const site = await built("app");
const pages = { site: await serve(site), "single file": pathToFileURL(join(site, "../eigenpick.html")).href };

const files = [
  ["leaves.xlsx", formatFixture("traits.xlsx"), /橡树/],
  ["cells.mat", formatFixture("cells.mat"), /species.*榆/],
  ["leaves.xls", formatFixture("traits.xls"), /橡树/],
  ["leaves.csv.gz", gzipSync(fixture("gbk.csv")), /长度/],
  ["leaves.ods", formatFixture("traits.ods"), /twice/],
];

test.each(Object.keys(pages))("the %s opens each binary format under its policy", async (name) => {
  const app = await openWorkbench(pages[name], { locale: "en-US" });
  for (const [name, buffer, text] of files) {
    await app.give({ name, mimeType: "", buffer });
    await expect
      .poll(() => app.goTo("Data").then(() => app.page.locator("main").textContent()), { timeout: 30_000 })
      .toMatch(text);
  }
});
