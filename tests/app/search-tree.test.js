import { expect, test } from "vitest";
import { hasScores, isLeaf, isLeafOf, treeOf } from "../../web/charts/search/tree.ts";
import { load } from "../../web/lib/index.ts";
import { sample } from "../support/samples.js";

const ep = await load();
const wine = sample("wine");
const names = wine.schema.map(({ name }) => name);

test.each([
  ["fast", []],
  ["fast", [0, 1]],
  ["textbook", [0, 1, 2]],
])("an automatic count shows the %s tree of the size that it chose, with %j included", (tree, include) => {
  const selection = ep.select(wine, { search: { name: "branch-and-bound", tree }, include, trace: true });
  const { nodes } = treeOf(selection, names);
  const alone = ep.select(wine, { ...selection.options, count: selection.features.length }).trace.nodes;
  expect(nodes.map(({ parent, features }) => [parent, features])).toEqual(
    alone.map(({ parent, features }) => [parent, features]),
  );
  expect(new Set(nodes.filter(isLeaf).map(({ features }) => features.length))).toEqual(
    new Set([selection.features.length]),
  );
  expect(hasScores(nodes)).toBe(tree === "textbook");
});

test("the fast tree reaches the leaf of its result at every size", () => {
  for (let count = 1; count < 13; count++) {
    const { trace, features } = ep.select(wine, { search: "branch-and-bound", count, trace: true });
    expect(
      trace.nodes.filter((node) => isLeafOf(node, features)),
      `${count} features`,
    ).toHaveLength(1);
  }
});
