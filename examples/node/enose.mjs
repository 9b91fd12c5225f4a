// node enose.mjs folder
// The folder has a file for each recording, named by class and number, such as ethanol1.csv.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { load } from "eigenpick";
import { readRecordings } from "eigenpick/data";

const folder = process.argv[2];
const names = (await readdir(folder)).filter((name) => name.endsWith(".csv"));
const files = await Promise.all(names.map(async (name) => ({ name, source: await readFile(join(folder, name)) })));
const recordings = await readRecordings(files);

// Clean air flows for the first 10 seconds, and the vapour until 60.
const ep = await load();
const data = ep.extract(recordings, {
  smooth: 5,
  correction: "relative",
  baseline: { to: 10 },
  window: { from: 10, to: 60 },
  features: ["steady-state", "area"],
});

const pca = ep.pca(data, { components: 2, standardize: true });

const search = { search: "exhaustive", count: 3, byGroup: true };
const sensors = new Set(ep.select(data, search).features.map((j) => data.schema[j].group));
// The search runs again inside each fold, so the accuracy is that of recordings which it has not seen.
const { accuracy } = ep.validate(data, { steps: [{ name: "select", ...search }], classifier: "lda", folds: 4 });

const percent = (share) => `${(100 * share).toFixed(1)}%`;
console.log(`${data.x.rows} recordings, ${data.x.columns} features`);
console.log(`Two components hold ${percent(pca.cumulativeRatio[1])} of the variance.`);
console.log(`Best three sensors: ${[...sensors].join(", ")}. Validated accuracy: ${percent(accuracy)}`);
