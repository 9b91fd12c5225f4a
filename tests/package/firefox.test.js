import { expect, test } from "vitest";
import { serve } from "../support/browser.js";
import { openInFirefox } from "../support/firefox.js";
import { samplePath } from "../support/samples.js";
import { bestFive, project } from "./consumer.js";

test("the packed library runs in Firefox", async () => {
  const page = await openInFirefox(await serve(await project("examples/html")));
  await page.upload(samplePath("wine"));
  expect(await page.text("//output[text()]")).toBe(bestFive);
});
