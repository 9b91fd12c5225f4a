// Fisher score → FCBF, for very wide tables such as gene expression.
// node fisher-fcbf.mjs table.csv
import { readFile } from "node:fs/promises";
import { load, presets } from "eigenpick";
import { readTable, toDataset } from "eigenpick/data";

const ep = await load();
const data = toDataset(await readTable(await readFile(process.argv[2])));
const steps = presets["fisher-fcbf"];
const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;

const { outputNames } = ep.fit(data, { steps });
const { score, baselines, schema, selectionFrequency } = ep.validate(data, { steps, folds: 10 });

// On few rows the choice is unstable, so say how often each feature is chosen again.
console.log(`Kept ${outputNames.length} of ${schema.length} features:`);
for (const [j, { name }] of schema.entries()) {
  if (outputNames.includes(name)) console.log(`  ${name}, in ${percent(selectionFrequency[j])} of the folds`);
}
console.log(`Validated LDA accuracy: ${percent(score)}; the largest class is ${percent(baselines.majority ?? 0)}.`);
