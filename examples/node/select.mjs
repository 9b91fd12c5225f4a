// node select.mjs table.csv
import { readFile } from "node:fs/promises";
import { load } from "eigenpick";
import { readTable, toDataset } from "eigenpick/data";
import { connect } from "eigenpick/worker";

const data = toDataset(await readTable(await readFile(process.argv[2])));

// A search can be long, so it runs in a worker. After ten seconds it gives its best subset so far.
const worker = await connect();
const best = await worker.select(data, { search: "branch-and-bound", count: 5, signal: AbortSignal.timeout(10_000) });
worker.close();

const ep = await load();
const pca = ep.pca(ep.transform(best, data), { components: 2, standardize: true });

console.log(`Best five: ${best.names.join(", ")} (J2 = ${best.score.toFixed(4)})`);
console.log(`Their first component holds ${(100 * pca.explainedRatio[0]).toFixed(1)}% of the variance.`);
