// The rankings by brute force, straight from their definitions, and small tables full of ties to try them on.
import fc from "fast-check";
import { expect } from "vitest";
import { range, sum, transpose } from "../../support/algebra.js";
import { states } from "../../support/random.js";

const average = (values) => sum(values) / values.length;
const count = (values, test) => values.filter(test).length;
const ascending = (values) => [...values].sort((a, b) => a - b);
const same = (a, b) => Math.abs(a - b) <= 1e-9 * Math.max(a, b);
const atMost = (a, b) => a < b || same(a, b);
/** ψ(n), less Euler's constant, which cancels in every estimate. */
const psi = (n) => sum(range(n - 1).map((i) => 1 / (i + 1)));

export const entropy = (values) => average(values.map((v) => Math.log(values.length / count(values, (w) => w === v))));
export const information = (a, b) => entropy(a) + entropy(b) - entropy(a.map((value, i) => `${value} ${b[i]}`));

export function ross(allValues, allLabels, k) {
  const rows = range(allValues.length).filter((i) => count(allLabels, (label) => label === allLabels[i]) > 1);
  const terms = rows.map((i) => {
    const others = rows.filter((other) => other !== i);
    const distance = (other) => Math.abs(allValues[other] - allValues[i]);
    const own = ascending(others.filter((other) => allLabels[other] === allLabels[i]).map(distance));
    const inside = (d) => atMost(d, own[Math.min(k, own.length) - 1]);
    const self = inside(Number.MIN_VALUE) ? 0 : 1;
    const [ofClass, ofAll] = [own, others.map(distance)].map((distances) => count(distances, inside) + self);
    return psi(rows.length) - psi(own.length + 1) + psi(ofClass) - psi(ofAll);
  });
  return new Set(rows.map((i) => allValues[i])).size > 1 ? average(terms) : 0;
}

export function kraskov(x, y, k) {
  if (new Set(x).size === 1) return 0;
  const deviation = (values) => Math.sqrt(average(values.map((value) => (value - average(values)) ** 2)));
  const [sx, sy] = [x, y].map(deviation);
  const terms = x.map((_, i) => {
    const gaps = x.map((_, o) => [Math.abs(x[o] - x[i]) / sx, Math.abs(y[o] - y[i]) / sy]).filter((_, o) => o !== i);
    const radius = ascending(gaps.map((gap) => Math.max(...gap)))[Math.min(k, gaps.length) - 1];
    const square = gaps.filter((gap) => atMost(Math.max(...gap), radius));
    const band = (axis) =>
      count(gaps, (gap) => atMost(gap[axis], radius)) + (square.some((gap) => same(gap[axis], radius)) ? 0 : 1);
    const self = radius === 0 ? 1 : 0;
    return psi(x.length) + psi(square.length + self) - psi(band(0) + self) - psi(band(1) + self);
  });
  return average(terms);
}

export function relief({ x, labels, target, schema }, k) {
  const span = (values) => Math.max(...values) - Math.min(...values);
  const spans = transpose(x).map((column) => span(column) || 1);
  const differences = (a, b) =>
    spans.map((width, j) => (schema?.[j].levels ? +(x[a][j] !== x[b][j]) : Math.abs(x[a][j] - x[b][j]) / width));
  const sets = labels ?? x.map(() => 0);
  const size = (set) => count(sets, (other) => other === set);
  const pairs = x.flatMap((_, i) =>
    [...new Set(sets)].flatMap((set) => {
      const others = range(x.length).filter((other) => other !== i && sets[other] === set);
      const distances = others.map((other) => sum(differences(i, other)));
      const places = Math.min(k, others.length);
      const last = ascending(distances)[places - 1];
      const share = (places - count(distances, (d) => !atMost(last, d))) / count(distances, (d) => same(d, last));
      const weights = distances.map((d) => (same(d, last) ? share : +(d < last)) / places);
      return others
        .map((other, o) => ({ i, other, weight: weights[o] }))
        .filter(({ weight }) => weight > 0)
        .map((pair) => ({ ...pair, differs: differences(i, pair.other) }));
    }),
  );
  const total = (term) => sum(pairs.map((pair) => pair.weight * term(pair)));
  const factor = ({ i, other }) => (sets[i] === sets[other] ? -1 : size(sets[other]) / (x.length - size(sets[i])));
  if (labels) return spans.map((_, j) => total((pair) => factor(pair) * pair.differs[j]) / x.length);
  const gap = ({ i, other }) => Math.abs(target[i] - target[other]) / span(target);
  const given = (j, event) => total((pair) => event(pair) * pair.differs[j]) / (total(event) || 1);
  return spans.map((_, j) => given(j, gap) - given(j, (pair) => 1 - gap(pair)));
}

export function uniforms(seed) {
  const next = states(seed);
  return () => ((next() * 7919) % 1000003) / 1000003;
}

/** Columns of few values, of many, with an outlier and of levels; uneven classes; a target in steps. */
function mixedTable({ rows, columns, seed, levelsOnly }) {
  const uniform = uniforms(seed);
  const below = (limit) => Math.floor(uniform() * limit);
  const labels = range(rows).map((i) => (i < 2 ? i : Math.floor(5 * uniform() ** 3)));
  const kinds = range(columns).map(() => (levelsOnly ? 0 : below(5)));
  const cell = (label) => [
    () => (uniform() < 0.4 ? label : below(3)),
    () => (below(4) + label) / 10,
    () => uniform() + label / 3,
    () => 1 / (1e-4 + uniform() ** 3),
    () => -(uniform() < 0.05),
  ];
  return {
    x: labels.map((label) => kinds.map((kind) => cell(label)[kind]())),
    schema: kinds.map((kind, j) => ({ name: `f${j}`, ...(kind === 0 && { levels: [..."abcde"] }) })),
    labels,
    target: labels.map((label) => label + below(9) / 10),
  };
}

/** Gives `check` the same seeded table with labels and with a target, and a k. */
export function forMixedTables(check, { rows = 70, columns = 6, levelsOnly = false, numRuns = 40 } = {}) {
  const upTo = (min, max) => fc.noBias(fc.integer({ min, max }));
  const shape = fc.record({ rows: upTo(3, rows), columns: upTo(1, columns), seed: upTo(1, 1e6), k: upTo(1, 12) });
  fc.assert(
    fc.property(shape, (options) => {
      const { labels, target, ...table } = mixedTable({ ...options, levelsOnly });
      check({ ...table, labels }, { ...table, target }, options.k);
    }),
    { seed: 1, numRuns, endOnFailure: true },
  );
}

/** Each value to within an absolute tolerance. */
export function expectNear(actual, expected, digits = 10) {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, digits)));
}
