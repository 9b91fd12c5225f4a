// The packed library in Chromium, under each bundler's defaults and the strict content security policy.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { root } from "../../scripts/support/run.js";
import { openPage, serve } from "../support/browser.js";
import { output } from "../support/built.js";
import { samplePath } from "../support/samples.js";
import { xlsx, xlsxRows } from "../support/workbooks.js";
import { bestFive, project, wineReport } from "./consumer.js";

const cwd = await project("examples/vite");

const wine = readFileSync(samplePath("wine"), "utf8").trim();
const wineWorkbook = Buffer.from(xlsx(xlsxRows(wine.split("\n").map((line) => line.split(",")))));
const wineInLatin = Buffer.from(`# Cépages\n${wine}`, "latin1");

async function answer(url, file) {
  const page = await openPage(url);
  await page.setInputFiles("input", file);
  return page.locator("output:not(:empty)").textContent();
}

function serveWithPage(folder) {
  cpSync(join(cwd, "index.html"), join(cwd, folder, "index.html"));
  return serve(join(cwd, folder));
}

const bundlers = {
  async "vite dev"() {
    const server = await vite.createServer({ root: cwd, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    return (await server.listen()).resolvedUrls.local[0];
  },
  async "vite build"() {
    await output(process.execPath, [join(root, "node_modules/vite/bin/vite.js"), "build"], { cwd });
    return serve(join(cwd, "dist"));
  },
  async webpack() {
    const options = { mode: "production", context: cwd, entry: "./main.js", output: { path: join(cwd, "webpack") } };
    const { errors, warnings } = (await promisify(webpack)(options)).compilation;
    expect([...errors, ...warnings].map(String).filter((text) => !/size limit|recommendations/.test(text))).toEqual([]);
    return serveWithPage("webpack");
  },
  async esbuild() {
    const result = await esbuild.build({
      absWorkingDir: cwd,
      entryPoints: ["main.js"],
      bundle: true,
      outdir: "esbuild",
    });
    expect(result.warnings).toEqual([]);
    return serveWithPage("esbuild");
  },
};

test.each(Object.keys(bundlers))("the example runs under %s", async (name) => {
  const url = await bundlers[name]();
  expect(await answer(url, samplePath("wine"))).toBe(wineReport);
  // These two load their libraries on demand.
  for (const buffer of [wineWorkbook, wineInLatin]) {
    expect(await answer(url, { name: "wine", mimeType: "", buffer })).toBe(wineReport);
  }
  // Four columns are too few, and the worker's refusal must arrive as the main entry's class.
  expect(await answer(url, samplePath("iris"))).toMatch(/^invalid-option: .*count/);
});

test("the plain page runs with the worker as a file", async () => {
  expect(await answer(await serve(await project("examples/html")), samplePath("wine"))).toBe(bestFive);
});
