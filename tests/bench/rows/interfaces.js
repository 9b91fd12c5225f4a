// The same work through the worker, and through the workbench from choosing a file to its first chart.
import { writeFile } from "node:fs/promises";
import { writeCsv } from "eigenpick/data";
import { connect } from "eigenpick/worker";
import { chromium } from "playwright-core";
import { findChromium } from "../../../scripts/support/browsers.js";
import { root } from "../../../scripts/support/run.js";
import { simulated, table } from "../tables.js";

const once = (make) => {
  let made;
  return () => (made ??= make());
};

const worker = once(connect);
const inWorker = (name, data, ours) => ({
  name: `Worker: ${name}`,
  data,
  ours: async (_, input) => ours(await worker(), input),
});

/** An abort replaces the worker, so each repeat also waits for a new one to start. */
async function stopAfter50(engine, data) {
  const stop = new AbortController();
  const onProgress = once(() => setTimeout(() => stop.abort(), 50));
  return engine.select(data, { search: "exhaustive", count: 10, signal: stop.signal, onProgress });
}

const browser = once(() => chromium.launch({ executablePath: findChromium() }));

function inWorkbench(rows, columns) {
  const file = `${root}/build/bench-${rows}-${columns}.csv`;
  return {
    name: `Workbench: start, then a ${rows} × ${columns} file to its first chart`,
    async data() {
      const data = simulated({ rows, columns, classes: 3 });
      data.x.data = data.x.data.map((value) => Math.round(value * 1e4) / 1e4);
      await writeFile(file, writeCsv(data));
    },
    async ours() {
      const page = await (await browser()).newPage();
      await page.goto(`file://${root}/dist/eigenpick.html`);
      await page.locator("input[type=file]").first().setInputFiles(file);
      await page.getByRole("figure", { name: "Scores" }).locator("canvas").first().waitFor({ timeout: 120_000 });
      await page.close();
    },
  };
}

const project = async (engine, data) => engine.transform(await engine.pca(data, { components: 10 }), data);

export default [
  inWorker(
    "a call on iris",
    () => table("iris"),
    (engine, data) => engine.score(data),
  ),
  ...[2000, 20_000].map((rows) => inWorker(`PCA, ${rows} × 200`, () => simulated({ rows, columns: 200 }), project)),
  inWorker("start, search for 50 ms and stop", () => table("sonar"), stopAfter50),
  ...[
    [1000, 100],
    [100_000, 100],
    [100, 2000],
    [100, 20_000],
  ].map(([rows, columns]) => inWorkbench(rows, columns)),
];
