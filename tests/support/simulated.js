// Seeded tables.
import fc from "fast-check";
import { range, sum } from "./algebra.js";
import { states, uniforms } from "./random.js";

/** Correlated columns in classes with different means. */
export function simulate({ rows, columns, classes = 3, seed = 1 }) {
  const next = states(seed);
  const uniform = () => ((next() * 7919) % 1000003) / 500001 - 1;
  const vector = () => range(columns).map(uniform);
  const [common, ...means] = range(classes + 1).map(vector);
  const labels = range(rows).map((i) => i % classes);
  const x = labels.map((label) => {
    const factor = uniform();
    return vector().map((noise, j) => 1 + noise + means[label][j] + 2 * factor * common[j]);
  });
  return { x, labels };
}

/** Checks a property on seeded tables, tall and wide. */
export function forTables(check, { rows = [8, 40], columns = [1, 45] } = {}) {
  const between = ([min, max]) => fc.integer({ min, max });
  const shape = fc.record({
    rows: between(rows),
    columns: between(columns),
    classes: between([2, 4]),
    seed: between([1, 1e6]),
  });
  fc.assert(
    fc.property(shape, (options) => void check(simulate(options), options)),
    { seed: 1, numRuns: 25 },
  );
}

/** Simulated classes that differ in mean and spread, on columns that share three factors; `noise` is what is their own. */
export function correlatedTable({ seed, rows = 90, columns = 8, classes = 3, noise = 1, signal = 0.6 }) {
  let state = seed;
  const uniform = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state + 0.5) / 2 ** 32;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const loadings = range(columns).map(() => range(3).map(normal));
  const means = range(classes).map(() => range(columns).map(() => signal * normal()));
  const labels = range(rows).map((i) => (i < 3 * classes ? i % classes : Math.floor(uniform() * classes)));
  const x = labels.map((label) => {
    const factors = range(3).map(() => normal() + 0.3 * label);
    const own = (j) => noise * (means[label][j] + normal() * (1 + 0.2 * ((label + j) % 3)));
    return loadings.map((weights, j) => sum(weights.map((weight, k) => weight * factors[k])) + own(j));
  });
  const weights = range(columns).map(normal);
  return {
    x,
    labels,
    target: x.map((row) => sum(row.map((value, j) => value * weights[j])) + 3 * Math.max(noise, 0.05) * normal()),
  };
}

/** The table with further columns, each a function of a row and its label. */
export const withColumns = (data, makers, at = 0) => ({
  ...data,
  x: data.x.map((row, i) => row.toSpliced(at, 0, ...makers.map((make) => make(row, data.labels[i])))),
});

/** Simulated spectra of oils from two countries, each measured twice. Only the band at 1030 tells the countries apart. */
export function simulateSpectra({ oils, seed }) {
  const uniform = uniforms(seed);
  const noise = () => uniform() - 0.5;
  const bands = Array.from({ length: 60 }, (_, i) => 1000 + 2 * i);
  const rows = Array.from({ length: oils }, (_, oil) => {
    const spectrum = bands.map((band) => Math.sin(band / 9) + noise() + (band === 1030 ? 3 * (oil % 2) : 0));
    return [0, 1].map(() => [
      `oil-${oil + 1}`,
      ...spectrum.map((value) => (value + noise() / 50).toFixed(4)),
      oil % 2 ? "Spain" : "Greece",
    ]);
  });
  return [["oil_id", ...bands, "country"], ...rows.flat()];
}
