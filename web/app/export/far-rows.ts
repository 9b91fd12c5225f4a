// Which new rows lie far outside the training data. A PCA of half the standardised training rows gives each row two
// distances: within its components (Hotelling's T²) and away from them (Q). The other half shows how large these get
// for rows that the PCA has not seen, which on a wide table is far more than for those that it has.

import { takeColumns, takeMatrixRows } from "../../charts/matrices.ts";
import { scattered, sequence } from "../../charts/plot/ranges.ts";
import type { Matrix } from "../../lib/index.ts";
import { encodeLabels } from "../../lib/labels.ts";
import type { RemoteEngine } from "../../worker/index.ts";
import type { Data } from "../files/samples.ts";

const mostReferenceRows = 2000;
const leastRowsInHalf = 3;
/** Rounding leaves about this much of Q where the components span everything. */
const rounding = 1e-9;

function quantities({ x, schema }: Data, names: string[]): Data {
  const places = new Map(schema.map(({ name }, j) => [name, j]));
  const columns = names.map((name) => places.get(name) as number);
  return { x: takeColumns(x, columns), schema: names.map((name) => ({ name })) };
}

const rowsOf = ({ x, schema }: Data, rows: number[]): Data => ({ x: takeMatrixRows(x, rows), schema });

function squaredLengths({ data, rows, columns }: Matrix, from?: Matrix): number[] {
  const sums = new Array<number>(rows).fill(0);
  for (let i = 0; i < data.length; i++) sums[Math.floor(i / columns)] += (data[i] - (from?.data[i] ?? 0)) ** 2;
  return sums;
}

/** Half as far again as 99% of the held-out rows reach, and more where they are few. */
function limitOf(squares: number[]): number {
  const reach = Float64Array.from(squares).sort()[Math.ceil(0.99 * squares.length) - 1];
  return (1.5 + 5 / squares.length) ** 2 * reach + rounding;
}

/** Judges by the numeric ones of some columns. With too little training data, no row is far. */
export async function farRows(
  ep: RemoteEngine,
  training: Data,
  fresh: Data,
  columns = fresh.schema,
): Promise<number[]> {
  const names = columns.filter(({ levels }) => !levels).map(({ name }) => name);
  const { rows } = training.x;
  // Replicates stay in one half.
  const units = training.groups ? encodeLabels(training.groups).codes : sequence(rows);
  const share = Math.min(1, mostReferenceRows / rows) / 2;
  const [fitted, heldOut] = [0, 1].map((half) =>
    sequence(rows).filter((row) => Math.floor(scattered(units[row]) / share) === half),
  );
  if (names.length === 0 || Math.min(fitted.length, heldOut.length) < leastRowsInHalf) return [];

  const reference = quantities(rowsOf(training, [...fitted, ...heldOut]), names);
  const scaling = await ep.fit(reference, { steps: ["impute", "standardize"] });
  const [known, unknown] = [
    (await ep.transform(scaling, reference)) as Data,
    (await ep.transform(scaling, quantities(fresh, names))) as Data,
  ];
  const pca = await ep.pca(rowsOf(known, sequence(fitted.length)), { variance: 0.95, whiten: true }).catch((error) => {
    if (error.reason !== "no-variance") throw error;
  });
  if (!pca) return [];

  const distances = async (data: Data): Promise<number[][]> => {
    const scores = (await ep.transform(pca, data)) as Data;
    const rebuilt = (await ep.inverseTransform(pca, scores)) as Data;
    return [squaredLengths(scores.x), squaredLengths(data.x, rebuilt.x)];
  };
  const limits = (await distances(rowsOf(known, sequence(heldOut.length, fitted.length)))).map(limitOf);
  const found = await distances(unknown);
  return sequence(fresh.x.rows).filter((row) => limits.some((limit, k) => found[k][row] > limit));
}
