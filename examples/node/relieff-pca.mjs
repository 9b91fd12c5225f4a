// ReliefF → z-score → PCA, for tables with text columns too, such as NSL-KDD.
// node relieff-pca.mjs table.csv
import { readFile } from "node:fs/promises";
import { load, presets } from "eigenpick";
import { readTable, toDataset } from "eigenpick/data";

const ep = await load();
const data = toDataset(await readTable(await readFile(process.argv[2])));
const steps = presets["relieff-pca"];
const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;

for (const step of ep.fit(data, { steps }).steps) {
  if (step.kind === "rank") console.log(`ReliefF keeps ${step.names.join(", ")}`);
  if (step.kind !== "pca") continue;
  console.log("Component\tEigenvalue\tContribution\tCumulative");
  for (const [k, name] of step.outputNames.entries()) {
    const shares = [step.explainedRatio[k], step.cumulativeRatio[k]].map(percent);
    console.log([name, step.eigenvalues[k].toFixed(3), ...shares].join("\t"));
  }
}

const { score, baselines } = ep.validate(data, { steps, classifier: "knn", counts: [] });
console.log(`Validated 1-NN accuracy: ${percent(score)}; the largest class is ${percent(baselines.majority ?? 0)}.`);
