import { existsSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../scripts/support/run.js";
import { uniforms } from "../support/random.js";
import { readCleanCsv, samplePath } from "../support/samples.js";
import { rEnvironment } from "./peers.js";
import { settings, Unavailable } from "./settings.js";

function satimage() {
  const file = join(rEnvironment(), "satimage.csv");
  const code =
    'data(Satellite, package = "mlbench"); write.csv(Satellite, commandArgs(TRUE), row.names = F, quote = F)';
  if (!existsSync(file)) run(join(rEnvironment(), "bin/Rscript"), ["-e", code, file]);
  return file;
}

function tablePath(name) {
  const given = settings.data ? [join(settings.data, `${name}.csv`)] : [];
  const file = [...given, samplePath(name === "wdbc" ? "breast-cancer" : name)].find((path) => existsSync(path));
  if (file) return file;
  if (name === "satimage") return satimage();
  throw new Unavailable(`needs ${name}.csv in the --data folder`);
}

/** A table as a Dataset. `rows` keeps the first so many; `columns` does too, or is `[from, to]`. */
export function table(name, { rows, columns, target } = {}) {
  const { x, schema, ...last } = readCleanCsv(tablePath(name), { target });
  const range = Array.isArray(columns) ? columns : [0, columns];
  const kept = x.slice(0, rows).map((row) => row.slice(...range));
  return {
    x: { data: Float64Array.from(kept.flat()), rows: kept.length, columns: kept[0].length },
    schema: schema.slice(...range),
    ...(target ? { target: last.target.slice(0, rows) } : { labels: last.labels.slice(0, rows) }),
  };
}

/** Tie-free Gaussian classes whose columns are correlated through a few hidden factors of falling strength. */
export function simulated({ rows, columns, classes = 2, factors = 12, seed = 1 }) {
  const uniform = uniforms(seed);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const normals = (length) => Float64Array.from({ length }, normal);
  const loadings = Array.from({ length: factors }, () => normals(columns));
  const means = Array.from({ length: classes }, () => normals(columns));
  const labels = Array.from({ length: rows }, (_, i) => i % classes);
  const data = new Float64Array(rows * columns);
  for (let i = 0; i < rows; i++) {
    const row = data.subarray(i * columns, (i + 1) * columns);
    for (let j = 0; j < columns; j++) row[j] = normal() + 0.3 * means[labels[i]][j];
    for (const [k, loading] of loadings.entries()) {
      const factor = normal() / Math.sqrt(k + 1);
      for (let j = 0; j < columns; j++) row[j] += factor * loading[j];
    }
  }
  return { x: { data, rows, columns }, labels };
}
