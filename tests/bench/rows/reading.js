import { readTable, toDataset } from "eigenpick/data";
import { npm } from "../peers.js";
import { simulated } from "../tables.js";

/** A CSV file of simulated numbers, with a header and the class last. */
function file(rows, columns, spell) {
  const { x, labels } = simulated({ rows: Math.min(rows, 1000), columns, classes: 3, seed: 1 });
  const header = Array.from({ length: columns }, (_, j) => `f${j + 1}`);
  const lines = Array.from({ length: x.rows }, (_, i) =>
    Buffer.from(`${Array.from(x.data.subarray(i * columns, (i + 1) * columns), spell)},${labels[i]}\n`),
  );
  // Rows are used again, so that making the file does not set the peak of memory.
  return Buffer.concat([
    Buffer.from(`${header},class\n`),
    ...Array.from({ length: rows }, (_, i) => lines[i % x.rows]),
  ]);
}

const peer = npm("Papa Parse, dynamicTyping", ["papaparse@5"], ([{ default: Papa }], bytes) => () => {
  const { data } = Papa.parse(new TextDecoder().decode(bytes), { dynamicTyping: true, skipEmptyLines: true });
  return { rows: data.length - 1, first: data[1].slice(0, -1), last: data.at(-1).slice(0, -1) };
});

const reading = (name, data, target) => ({
  name,
  data,
  ours: async (_, bytes) => toDataset(await readTable(bytes)),
  peer,
  agree: ({ x }, { rows, first, last }) =>
    x.rows === rows &&
    x.columns === first.length &&
    first.every((value, j) => value === x.data[j] && last[j] === x.data[(rows - 1) * x.columns + j]),
  target,
  memory: target && 5,
});

const sixDecimals = (value) => value.toFixed(6);

export default [
  reading("Read 100 MB: 106000 × 100, six decimals", () => file(106_000, 100, sixDecimals), 1.5),
  reading("Read 100 MB: 51000 × 100, all digits", () => file(51_000, 100, (value) => String(value)), 1.5),
  reading("Read 100 × 20000, six decimals", () => file(100, 20_000, sixDecimals)),
];
