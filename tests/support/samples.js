import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** A clean numeric CSV file as `{ x: number[][], schema, labels }`, or with `target`; the last column gives those. */
export function readCleanCsv(file, { target = false } = {}) {
  const [header, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const last = rows.map((row) => row.at(-1));
  return {
    x: rows.map((row) => row.slice(0, -1).map(Number)),
    schema: header.slice(0, -1).map((name) => ({ name })),
    ...(target ? { target: last.map(Number) } : { labels: last }),
  };
}

export const samplePath = (name) => resolve(import.meta.dirname, `../../web/samples/${name}.csv`);

/** iris, wine, breast-cancer, sonar, ionosphere, digits or diabetes, as a Dataset. */
export const sample = (name) => readCleanCsv(samplePath(name), { target: name === "diabetes" });

/** The two classes of a textbook exercise. */
export const textbookMoments = {
  means: [
    [1, 3, -1],
    [-1, -1, 1],
  ],
  covariances: [
    [
      [4, 1, 0],
      [1, 4, 0],
      [0, 0, 1],
    ],
    [
      [2, 1, 0],
      [1, 2, 0],
      [0, 0, 1],
    ],
  ],
};
