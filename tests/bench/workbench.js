// Times the workbench on large CSV files, with its default steps and validation.
import { writeFile } from "node:fs/promises";
import { writeCsv } from "eigenpick/data";
import { root } from "../../scripts/support/run.js";
import { dropFile, openWorkbench } from "./browser.js";
import { duration, markdownTable } from "./report.js";
import { settings } from "./settings.js";
import { simulated } from "./tables.js";

const sizes = [
  [150, 4],
  [10_000, 100],
  [100_000, 100],
  [100, 2000],
  [100, 20_000],
];

export async function runWorkbench() {
  const print = markdownTable(["File in the workbench", "First chart", "Longest pause of the page"]);
  for (const [rows, columns] of sizes) {
    const name = `${rows} × ${columns}`;
    if (!settings.filter.test(`workbench: ${name}`)) continue;
    const data = simulated({ rows, columns, classes: 3 });
    data.x.data = data.x.data.map((value) => Math.round(value * 1e4) / 1e4);
    const file = `${root}/build/bench.csv`;
    await writeFile(file, writeCsv(data));
    const page = await openWorkbench();
    const { seconds, longestPause } = await dropFile(page, file, { toTheEnd: true });
    await page.context().browser().close();
    print([name, duration(seconds), longestPause ? duration(longestPause) : "under 50 ms"]);
  }
}
