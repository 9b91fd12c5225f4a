import { EigenpickError, load } from "eigenpick";
import { readTable, toDataset } from "eigenpick/data";
import { connect } from "eigenpick/worker";

const input = document.querySelector("input");
const output = document.querySelector("output");

async function describe(file) {
  const data = toDataset(await readTable(file));

  // A search can be long, so it runs in a worker.
  const worker = await connect();
  const best = await worker.select(data, { search: "branch-and-bound", count: 5 }).finally(() => worker.close());

  const ep = await load();
  const pca = ep.pca(ep.transform(best, data), { components: 2, standardize: true });
  return `Best five: ${best.names.join(", ")} (J2 = ${best.score.toFixed(4)})
Their first component holds ${(100 * pca.explainedRatio[0]).toFixed(1)}% of the variance.`;
}

input.addEventListener("change", async () => {
  try {
    output.textContent = await describe(input.files[0]);
  } catch (error) {
    if (!(error instanceof EigenpickError)) throw error;
    output.textContent = `${error.code}: ${error.message}`;
  }
});
