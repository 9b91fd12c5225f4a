import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, root } from "../../scripts/support/run.js";
import { readTable, toDataset } from "../../web/data/index.ts";
import { notice } from "../../web/lib/errors.ts";
import { load } from "../../web/lib/index.ts";
import { wordForForms } from "../../web/locale/form-notices.ts";
import { sample } from "../support/samples.js";

const ep = await load();
const wine = sample("wine");

function thrown(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

test("options, methods and choices go by their labels, in both languages", () => {
  const budget = thrown(() => ep.select(wine, { maxEvaluations: 0 }));
  expect(wordForForms(budget, "en")).toBe('"Most subsets to score" must be at least 1, not 0.');
  expect(wordForForms(budget, "zh")).toMatch(/^“最多评估的子集数”不能小于 1/);
  expect(
    wordForForms(
      thrown(() => ep.select(wine, { count: 2.5 })),
      "en",
    ),
  ).toMatch(/^"Number of features" must/);
  const order = thrown(() => ep.kl(wine, { order: "separability", matrix: "between" }));
  expect(wordForForms(order, "en")).toMatch(
    /"By class separability".* "Generating matrix" to "Within-class scatter Sw"/,
  );
  expect(wordForForms(order, "zh")).toMatch(/“产生矩阵”设为“类内离散度矩阵 Sw”/);
  // "variance" is both a ranking and an option of PCA.
  const noTest = thrown(() => ep.rank(wine, { method: "variance", falseDiscoveryRate: 0.1 }));
  expect(wordForForms(noTest, "en")).toMatch(/^"Variance" gives no p-values, so "False discovery rate"/);
  expect(
    wordForForms(
      thrown(() => ep.pca(wine, { variance: 95 })),
      "en",
    ),
  ).toMatch(/^"Cumulative share to reach"/);
  expect(wordForForms(notice("made-up", 'Set "transpose", or set "header" to false.'), "en")).toBe(
    'Set "Samples are in" to "Columns", or set "First row" to "Data".',
  );
});

test("a classifier that a warning names goes by its label", () => {
  const wide = { ...wine, x: wine.x.slice(55, 63), labels: wine.labels.slice(55, 63) };
  const shrunk = ep.fit(wide, { classifier: "qda" }).warnings.find(({ reason }) => reason === "shrunk");
  expect(wordForForms(shrunk, "en")).toContain('"Quadratic discriminant"');
});

test("the user's own words stay, even where they are an option's name", async () => {
  const rows = Array.from({ length: 30 }, (_, row) => `${row === 7 ? "seed" : row * 1.5},${row % 7}`);
  const table = await readTable(new TextEncoder().encode(["count,b", ...rows].join("\n")));
  expect(
    wordForForms(
      thrown(() => toDataset(table)),
      "en",
    ),
  ).toMatch(/"seed" in "count".* set "Words among numbers" to "Missing values"\.$/);
});

/** These answer a mistake in a program or in an element's attributes, and no form leads to them. */
const forPrograms =
  /^(needs-evaluate|fit-or-validate|no-curves|unlabelled-test|unknown-encoding|too-many-to-draw|data-not-found|no-element-data|worker-.*)$/;

test("no message that a form can lead to keeps a name from the library", () => {
  const patterns = [...filesIn("cpp", /\.(cpp|h)$/), ...filesIn("web", /\.tsx?$/)].flatMap((file) => [
    ...readFileSync(join(root, file), "utf8").matchAll(
      /\b(?:fail\([^,;]+,|notice\()\s*"([\w-]+)",\s*((?:R"\(.*?\)"|"(?:\\.|[^"\\])*"|'[^']*'|\s)+)/g,
    ),
  ]);
  const unworded = patterns.flatMap(([, reason, literal]) => {
    const message = literal
      .trim()
      .replace(/^(R"\(|["'])|\)?["']$/g, "")
      .replaceAll('\\"', '"');
    const names = ["en", "zh"].flatMap(
      (language) => wordForForms({ reason, message }, language).match(/["“][a-z][a-zA-Z-]*["”]/g) ?? [],
    );
    return forPrograms.test(reason) ? [] : names.map((name) => `${reason}: ${name}`);
  });
  expect(patterns.length).toBeGreaterThan(100);
  expect(unworded).toEqual([]);
});
