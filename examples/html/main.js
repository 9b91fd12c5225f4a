// No bundler: serve the package's dist/lib folder and import from it.
import { readTable, toDataset } from "./node_modules/eigenpick/dist/lib/data.js";
import { connect } from "./node_modules/eigenpick/dist/lib/worker.js";

const input = document.querySelector("input");
const output = document.querySelector("output");

// This page's policy forbids blob: workers, so the worker comes from its file.
const connecting = connect({ workerUrl: "./node_modules/eigenpick/dist/lib/eigenpick.worker.js" });

input.addEventListener("change", async () => {
  try {
    const worker = await connecting;
    const data = toDataset(await readTable(input.files[0]));
    const { names, score } = await worker.select(data, { search: "branch-and-bound", count: 5 });
    output.textContent = `Best five: ${names.join(", ")} (J2 = ${score.toFixed(4)})`;
  } catch (error) {
    output.textContent = error.message;
  }
});
