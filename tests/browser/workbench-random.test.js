// Random edits, undoes, saves and reopenings. The test keeps its own record of the settings, and the page must show
// what the library gives for a fresh file that holds just those rows, columns and values.
import { expect, test } from "vitest";
import { parseTable, toDataset } from "../../web/data/index.ts";
import { load } from "../../web/lib/index.ts";
import { birds, birdsCsv } from "../support/birds.js";
import { built, serve } from "../support/browser.js";
import { uniforms } from "../support/random.js";
import { openWorkbench, parseCsv, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const ep = await load();

/** Other seeds and lengths are tried as in `EIGENPICK_SEEDS=3,4 EIGENPICK_ROUNDS=20`. */
const seeds = (process.env.EIGENPICK_SEEDS ?? "1").split(",").map(Number);
const rounds = Number(process.env.EIGENPICK_ROUNDS ?? 4);
const round = [...Array(7).fill("edit"), "undo", "undo", "redo", "save", "reopen"];

const start = {
  label: "species",
  ignored: [],
  excluded: [],
  hasGulls: true,
  bills: {},
  encoding: "",
  components: undefined,
  classifier: "lda",
  folds: 5,
  pins: [],
};

const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

const shuffled = (list, next) =>
  list
    .map((item) => [next(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

function freshData({ label, ignored, excluded, hasGulls, bills }) {
  const rows = birds
    .map((bird, row) => ({ ...bird, bill: bills[row] ?? bird.bill }))
    .filter(({ species }, row) => !excluded.includes(row) && (hasGulls || species !== "gull"));
  const names = Object.keys(birds[0]).filter((name) => !ignored.includes(name));
  const csv = [names, ...rows.map((bird) => names.map((name) => bird[name]))].join("\n");
  return toDataset(parseTable(csv), { label });
}

const planOf = ({ components, classifier, folds }) => ({
  steps: ["impute", "one-hot", "standardize", { name: "pca", ...(components ? { components } : { variance: 0.95 }) }],
  classifier,
  folds,
  repeats: 10,
});

/** Each makes one edit, and returns the settings that it changed; or nothing, if it does not apply. */
function editsOf({ page, goTo, choose, type, button }, pick) {
  const other = (list, now) => pick(list.filter((item) => item !== now));
  const on = (stage, edit) => async (settings) => {
    await goTo(stage);
    return edit(settings);
  };
  return [
    on("Data", async (now) => {
      const label = other(["species", "sex"], now.label);
      await choose("Class label", label);
      return { label };
    }),
    on("Data", async ({ ignored }) => {
      const [column, role] = pick([
        ["wing", "Feature"],
        ["island", "Category"],
      ]);
      await choose(`Role of ${column}`, ignored.includes(column) ? role : "Left out");
      return { ignored: toggled(ignored, column) };
    }),
    on("Data", async ({ excluded }) => {
      const row = pick([0, 1, 2, 3, 4, 5]);
      await page.getByLabel(`Use row ${row + 1}`, { exact: true }).click();
      return { excluded: toggled(excluded, row) };
    }),
    on("Data", async ({ label, hasGulls }) => {
      if (label !== "species") return undefined;
      await page.getByLabel("gull", { exact: true }).click();
      return { hasGulls: !hasGulls };
    }),
    on("Data", async ({ bills }) => {
      const row = pick([0, 1, 2, 3, 4, 5]);
      const bill = other([20.25, 55.75, ""], bills[row]);
      await page
        .locator(`tr[aria-rowindex="${row + 2}"] td.editable`)
        .nth(2)
        .click();
      await page.locator("td input").fill(String(bill));
      await page.keyboard.press("Enter");
      return { bills: { ...bills, [row]: bill } };
    }),
    on("Data", async (now) => {
      const encoding = other(["UTF-8", "Windows-1252"], now.encoding);
      await choose("Encoding", encoding);
      return { encoding };
    }),
    on("Analyse", async (now) => {
      const components = other([1, 2, 3], now.components);
      await type("Components", components);
      return { components };
    }),
    on("Validate", async (now) => {
      const classifier = other(["lda", "knn"], now.classifier);
      await choose("Classifier", { lda: "Linear discriminant", knn: "k nearest neighbours" }[classifier]);
      return { classifier };
    }),
    on("Validate", async (now) => {
      const folds = other([3, 5, 10], now.folds);
      await choose("Folds", `${folds} folds`);
      return { folds };
    }),
    on("Analyse", async (now) => {
      const plan = planOf(now);
      if (now.pins.some((pin) => JSON.stringify(pin) === JSON.stringify(plan))) return undefined;
      await button("Pin to compare").click();
      return { pins: [...now.pins, plan] };
    }),
  ];
}

async function expectFresh(app, settings, story) {
  const data = freshData(settings);
  const percent = (plan) => `${(100 * ep.validate(data, plan).score).toFixed(1)}%`;
  const { steps, classifier } = planOf(settings);
  await app.goTo("Export");
  const [header, ...rows] = parseCsv((await app.download(app.button("Reduced data (CSV)"))).buffer);
  const shown = rows.flatMap((row) => row.filter((_, j) => header[j].startsWith("PC")).map(Number));
  const { x } = ep.transform(ep.fit(data, { steps, classifier }), data);
  expect(shown, story).toEqual([...x.data].map((score) => expect.closeTo(score, 9)));
  await app.shows(".paragraph", `accuracy: ${percent(planOf(settings))}`);
  await app.goTo("Compare");
  await app.shows(".pinned .statistic:first-child strong", new RegExp(`^${settings.pins.map(percent).join(" ")}$`));
}

test.each(seeds)(
  "after random edits, undoes and reopenings, results are those of a fresh analysis: seed %i",
  async (seed) => {
    const next = uniforms(seed * 7919);
    const pick = (list) => list[Math.floor(next() * list.length)];
    const app = await openWorkbench(url);
    await app.give(textFile("birds.csv", birdsCsv()));
    const edits = editsOf(app, pick);
    const saves = [];
    const kinds = Array.from({ length: rounds }, () => shuffled(round, next)).flat();
    let [history, at] = [[start], 0];
    const advance = (settings) => (history = [...history.slice(0, ++at), settings]);

    for (let move = 1; move <= kinds.length; move++) {
      const kind = kinds[move - 1];
      if (kind === "undo" && at > 0) {
        await app.button("Undo").click();
        at--;
      } else if (kind === "redo" && at < history.length - 1) {
        await app.button("Redo").click();
        at++;
      } else if (kind === "save") {
        saves.push([await app.download(app.button("Save")), history[at]]);
      } else if (kind === "reopen" && saves.length > 0) {
        const [file, settings] = pick(saves);
        await app.goTo("Data");
        await app.give(file);
        await app.shows("[aria-current=page]", "Analyse");
        advance(settings);
      } else {
        const change = await pick(edits)(history[at]);
        if (change) advance({ ...history[at], ...change });
      }
      if (move % 6 === 0) await expectFresh(app, history[at], `move ${move}: ${JSON.stringify(history[at])}`);
    }
  },
  600_000,
);
