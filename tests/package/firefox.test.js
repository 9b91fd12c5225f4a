import { expect, test } from "vitest";
import { workbenchHash } from "../../web/ui/link.ts";
import { built, serve } from "../support/browser.js";
import { openInFirefox } from "../support/firefox.js";
import { samplePath } from "../support/samples.js";
import { bestFive, project } from "./consumer.js";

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
