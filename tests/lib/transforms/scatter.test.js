import { expect, test } from "vitest";
import { load, toRows } from "../../../web/lib/index.ts";
import { correlation, expectClose, mean, moment, refusal, scatterMatrices, transpose } from "../../support/algebra.js";
import { forTables } from "../../support/simulated.js";

const ep = await load();

test("the moments and matrices follow their definitions, and serve as given moments", () => {
  forTables((data) => {
    const result = ep.scatter(data);
    const members = result.classes.map((label) => data.x.filter((_, i) => data.labels[i] === label));
    expectClose(
      result.priors,
      members.map((rows) => rows.length / data.x.length),
    );
    expectClose(result.means, members.map(mean));
    for (const [i, rows] of members.entries()) expectClose(result.covariances[i], moment(rows));
    const again = ep.scatter(result);
    for (const [name, expected] of Object.entries(scatterMatrices(data))) {
      expectClose(result[name], expected);
      expectClose(again[name], expected);
    }
  });
});

test("data without labels is one class, with the same correlations", () => {
  forTables(
    ({ x, labels }) => {
      const result = ep.scatter(x);
      expect(result).toMatchObject({ classes: [], priors: [1], sizes: [x.length] });
      expectClose(result.total, moment(x));
      const expected = transpose(x).map((a) => transpose(x).map((b) => correlation(a, b)));
      expectClose(result.correlation, expected);
      expectClose(ep.scatter({ x, labels }).correlation, expected);
    },
    { columns: [1, 15] },
  );
});

test("a constant column correlates with no other, and tiny units do not matter", () => {
  const x = [
    [3, 1e-200, 2],
    [3, 2e-200, 1],
    [3, 3e-200, 0],
    [3, 4e-200, -1],
  ];
  for (const labels of [undefined, ["a", "a", "b", "b"]]) {
    expectClose(toRows(ep.scatter({ x, labels }).correlation), [
      [1, 0, 0],
      [0, 1, -1],
      [0, -1, 1],
    ]);
  }
});

test("a spread that vanishes beside the gap between classes overflows nothing", () => {
  const result = ep.scatter({ x: [[1e-150], [2e-150], [2e8], [2e8]], labels: [0, 0, 1, 1] });
  expectClose(result.between, [1e16]);
  expect(result.warnings).toMatchObject([{ reason: "leak" }]);
});

test("a table too wide for its matrices is refused, and the transforms take it", () => {
  const x = { data: Float64Array.from({ length: 4 * 40000 }, (_, i) => Math.sin(i * i)), rows: 4, columns: 40000 };
  const data = { x, labels: [0, 0, 1, 1] };
  expect(() => ep.scatter(data)).toThrow(refusal("too-large", "needs-memory"));
  const models = [ep.pca(data), ep.kl(data, { order: "separability" }), ep.lda(data)];
  expect(models.map(({ axes }) => axes.rows)).toEqual([3, 3, 1]);
});
