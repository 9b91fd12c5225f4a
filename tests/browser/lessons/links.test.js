// "Open in the workbench" must give the numbers that the lesson shows, wherever its controls stand.
import { expect, test } from "vitest";
import { expectInWorkbench, openLesson, part, settled } from "./support.js";

const cell = async (lab, row, column) => (await lab.cells(row))[column];
const statistics = ".statistics";
const table = (title) => `.card:has(h2:text-is("${title}"))`;
const contributions = table("Contributions");
const ranking = table("Ranking");

/** For each link: the part, where the workbench has its numbers, and a function that moves controls and reads them. */
const links = {
  criteria: [
    [
      "Two ways to fewer features",
      statistics,
      async (lab) => {
        await lab.root.getByLabel("Another feature").selectOption({ label: "hue" });
        return [await lab.text("J₂, selected")];
      },
    ],
    [
      "What the scatter matrices measure",
      statistics,
      async (lab) => {
        await lab.root.getByRole("button", { name: "Shape of ω₃" }).press("Shift+ArrowUp");
        await lab.slide("Width", 1.1);
        return lab.cells("Fisher criterion (J2)");
      },
    ],
  ],
  kl: [
    ["The axes that lose least", contributions, (lab) => lab.root.locator('[data-symbol="λ"] td').allInnerTexts()],
    [
      "Choosing the generating matrix",
      contributions,
      async (lab) => {
        await lab.press("Autocorrelation");
        return [await cell(lab, "Autocorrelation R", 1)];
      },
    ],
    [
      "Rebuilding digits",
      contributions,
      async (lab) => {
        await lab.slide("Components", 3);
        return [await lab.text("Cumulative share"), await lab.text("Mean squared error")];
      },
    ],
  ],
  fisher: [
    [
      "The direction that separates",
      contributions,
      async (lab) => {
        await lab.slide("Length", 1.3);
        return [await lab.text("J₂ of both features")];
      },
    ],
    [
      "More classes",
      contributions,
      async (lab) => {
        await lab.root.getByRole("checkbox").check();
        return (await lab.text("Eigenvalues of LDA")).split(" + ");
      },
    ],
  ],
  searching: [
    [
      "One feature at a time",
      statistics,
      async (lab) => {
        await lab.press("Backward");
        return (await lab.cells("Backward (SBS)")).slice(0, 2);
      },
    ],
    [
      /^Branch and bound$/,
      statistics,
      async (lab) => {
        await lab.press("2 of 6");
        return [await lab.text("Subsets scored"), /B = [\d.]+/.exec(await lab.root.innerText())[0]];
      },
    ],
    [
      "A race of heuristics",
      statistics,
      async (lab) => {
        await lab.press("Draw again");
        await settled(lab.root.page());
        return [await cell(lab, "Simulated annealing", 0)];
      },
    ],
  ],
  filters: [
    [
      "What a correlation cannot see",
      ranking,
      async (lab) => {
        await lab.press("Wave");
        await lab.slide("Noise", 0.6);
        return [await cell(lab, "Wave", 3)];
      },
    ],
    [
      "Features that work only together",
      ranking,
      async (lab) => {
        await lab.slide("Noise features", 3);
        return (await lab.cells("ReliefF")).slice(0, 3);
      },
    ],
    [
      "Redundancy",
      ranking,
      async (lab) => {
        await lab.slide("Correlation", 0.8);
        return (await lab.cells("mRMR")).slice(0, 1);
      },
    ],
    [
      "ReliefF, then PCA",
      statistics,
      async (lab) => {
        await lab.slide("Features that ReliefF keeps", 12);
        return (await cell(lab, "ReliefF → PCA", 1)).split(" ± ");
      },
    ],
  ],
  enose: [
    [
      "First, remove the drift",
      ranking,
      async (lab) => {
        await lab.press("S3");
        await lab.press("Difference");
        return [await lab.text("J₂ of the curves’ maximum")];
      },
    ],
    [
      "Then, a few numbers",
      ranking,
      async (lab) => {
        await lab.slide("End of the window", 40);
        return lab.root.locator(".results td:last-child").allInnerTexts();
      },
    ],
    [
      "Last, choose the sensors",
      statistics,
      async (lab) => {
        await lab.slide("Sensors", 3);
        return (await lab.root.locator("[data-kept] td").allInnerTexts()).slice(1);
      },
    ],
  ],
  pitfalls: [
    [
      "Selecting before validating",
      statistics,
      async (lab) => {
        await lab.slide("Noise features", 3);
        return [await lab.text("Right: select in each fold")];
      },
    ],
    [
      "Replicates",
      statistics,
      async (lab) => {
        await lab.slide("Measurements", 4);
        return [await lab.text("Right: folds of specimens")];
      },
    ],
    ["Identifiers", statistics, async (lab) => [await lab.text("Cross-validated accuracy")]],
  ],
  worksheet: [
    [
      "Matrices, eigenvalues and criteria",
      contributions,
      async (lab) => {
        await lab.press("A few samples");
        await lab.press("Remove ω₂");
        // The first column would pass for row numbers.
        await lab.root.getByRole("textbox").fill("1 7\n2 3\n3 4\n4 9\n5 1\n6 2\n7 2\n8 6\n9 0\n10 5");
        return lab.root.locator('[data-symbol^="λ"] [data-value]').allInnerTexts();
      },
    ],
  ],
};

test.each(Object.keys(links))("every link of %s opens on the lesson’s numbers", async (id) => {
  const page = await openLesson(id, { viewport: { width: 1400, height: 900 } });
  for (const [name, place, read] of links[id]) {
    const lab = part(page, name);
    await expectInWorkbench(lab, place, await read(lab));
  }
  // The proof is long, so searching.test.js, which runs it anyway, follows its link.
  const count = links[id].length + Number(id === "searching");
  expect(await page.getByRole("link", { name: "Open in the workbench" }).count()).toBe(count);
});
