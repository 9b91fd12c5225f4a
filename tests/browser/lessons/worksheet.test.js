// Expected values are worked by hand, or from the definitions.
import temml from "temml";
import { expect, test } from "vitest";
import { moment, scatterMatrices } from "../../support/algebra.js";
import { plainScore } from "../../support/plain-criteria.js";
import { about, openLesson, part } from "./support.js";

async function open() {
  const page = await openLesson("worksheet", { permissions: ["clipboard-read", "clipboard-write"] });
  const sheet = part(page, "Matrices, eigenvalues and criteria");
  const type = (label, text, index = 0) => sheet.root.getByRole("textbox", { name: label }).nth(index).fill(text);
  async function expectShown(quantities) {
    for (const [symbol, value] of Object.entries(quantities))
      expect(await sheet.entries(symbol), symbol).toEqual([value].flat(2).map((entry) => about(entry)));
  }
  return { page, sheet, type, expectShown };
}

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** What a click copies, which reaches the clipboard a moment later. */
async function copiedBy(page, click) {
  await page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
  await click();
  await expect.poll(() => clipboard(page)).not.toBe("nothing yet");
  return clipboard(page);
}

test("it opens with the covariance [[19.5, 9.5], [9.5, 7.5]]", async () => {
  const { expectShown } = await open();
  const root = Math.hypot(6, 9.5);
  const [x, y] = [9.5, root - 6].map((entry) => entry / Math.hypot(9.5, root - 6));
  await expectShown({
    "λ_{1}": 13.5 + root,
    "λ_{2}": 13.5 - root,
    "u_{1}": [x, y],
    "u_{2}": [-y, x],
    "η_{1}": (13.5 + root) / 27,
    "ε_{1}^{2}": 13.5 - root,
  });
});

test("the two-class exercise shows every step, and copies as LaTeX that parses", async () => {
  const { page, sheet, expectShown } = await open();
  await sheet.press("Two classes");
  const bhattacharyya = 9.5 / 8 + Math.log(8 / Math.sqrt(15 * 3)) / 2;
  await expectShown({
    m: [0, 1, 0],
    "S_{w}": [3, 1, 0, 1, 3, 0, 0, 0, 1],
    "S_{b}": [1, 2, -1, 2, 4, -2, -1, -2, 1],
    "|S_{w}|": 8,
    "|S_{b}|": 0,
    "S_{w}^{−1}": [3, -1, 0, -1, 3, 0, 0, 0, 8].map((entry) => entry / 8),
    "S_{w}^{−1}S_{b}": [1, 2, -1, 5, 10, -5, -8, -16, 8].map((entry) => entry / 8),
    "S_{w}^{−1}(m_{1} − m_{2})": [1 / 4, 5 / 4, -8 / 4],
    "λ_{1}": 19 / 8,
    "J_{1}": 13,
    "J_{2}": 19 / 8,
    "J_{3}": [],
    "J_{4}": 6 / 7,
    "J_{5}": 27 / 8,
    "d_{M}^{2}": 9.5,
    "J_{B}": bhattacharyya,
    "J_{D}": (14 / 15 + 14 / 3 + 2 - 6) / 2 + (64 / 15 + 4 + 8 + 4) / 2,
  });
  let all = "";
  for (const button of await sheet.root.getByRole("button", { name: "Copy LaTeX" }).all()) {
    all += `${await copiedBy(page, () => button.click())}\n`;
  }
  expect(all).toContain(String.raw`\[ S_{w}^{-1}(m_{1} - m_{2}) = \begin{bmatrix} 0.25 \\ 1.25 \\ -2 \end{bmatrix} \]`);
  expect(all).toMatch(/^[ -~\n]+$/);
  for (const line of all.trim().split("\n")) temml.renderToString(line.slice(2, -2), { throwOnError: true });
});

test("samples may be typed as a book prints them, with priors or without", async () => {
  const { sheet, type, expectShown } = await open();
  await sheet.press("A few samples");
  await type("Samples", "（１，２）ᵀ，(2, −3)ᵀ; [7/2 4]");
  const x = [
    [1, 2],
    [2, -3],
    [3.5, 4],
    [3, 0],
    [4, 2],
    [6, 2],
    [7, 4],
  ];
  const data = { x, labels: [..."aaabbbb"] };
  const { within, between } = scatterMatrices(data);
  await sheet.root.getByLabel("Generating matrix").selectOption({ index: 1 });
  await expectShown({
    "P_{1}": 3 / 7,
    "S_{w}": within,
    "S_{b}": between,
    R: moment(x, [0, 0]),
    "J_{2}": plainScore(data, "fisher", [0, 1]),
  });
  for (const index of [0, 1]) await type("Prior", "1/2", index);
  const [first, second] = [x.slice(0, 3), x.slice(3)].map((rows) => moment(rows).flat());
  await expectShown({ "S_{w}": first.map((entry, i) => (entry + second[i]) / 2) });
});

test("what needs the inverse of a singular matrix is withheld", async () => {
  const { sheet, type, expectShown } = await open();
  await sheet.press("A few samples");
  await type("Samples", "0 0 0\n1 1 0.1");
  await type("Samples", "2 0 0\n3 1 0.1", 1);
  await expectShown({ "|S_{w}|": 0, "S_{w}^{−1}": [], "J_{2}": [], "J_{B}": [], "J_{4}": 1 / 0.5025, "λ_{3}": 0 });
  expect(await sheet.root.innerText()).toContain("is singular, so it has no inverse");
});

test("a slip is named, in either language", async () => {
  const { page, sheet, type } = await open();
  const slips = [
    ["Covariance", "4 1\n1 4o", 'Covariance of ω₁: "4o" is not a number.'],
    ["Mean", "1 2² 0", 'Mean of ω₁: "2²" is not a number.'],
    ["Covariance", "4 1 0\n1 4\n0 0 1", "Covariance of ω₁: expected 3 rows of 3 numbers."],
    ["Covariance", "1 2 0\n2 1 0\n0 0 1", "Covariance of ω₁: must be symmetric, with no negative eigenvalue."],
    ["Covariance", "", "Covariance of ω₁: give from 1 to 10 features."],
    ["Prior", "0.7", "Give each class one positive prior, adding up to 1, or leave all empty."],
    ["Mean", "1 2", "Mean of ω₁: expected 3 numbers, and found 2."],
  ];
  for (const [field, text, message] of slips) {
    await sheet.press("Two classes");
    await type(field, text);
    expect(await page.getByRole("alert").innerText()).toBe(message);
    expect(await page.locator("[data-symbol]").count()).toBe(0);
  }
  await page.getByRole("button", { name: "中文" }).click();
  expect(await page.getByRole("alert").innerText()).toBe("ω₁ 的均值：应有 3 个数，实际有 2 个。");
});

test("typed J values give the textbook’s tree", async () => {
  const { page } = await open();
  const tree = part(page, "A branch-and-bound tree");
  await tree.root.getByRole("textbox").fill("1, 8, 4, 2");
  expect([await tree.text("Best subset"), await tree.fact("J")]).toEqual(["{x₂, x₃}", 12]);
  const latex = await copiedBy(page, () => tree.press("Copy LaTeX"));
  temml.renderToString(latex.slice(2, -2), { throwOnError: true });
  // The root's children drop 8, 4 and 2, from left to right, and the rightmost goes first.
  expect(
    latex
      .split("\n")
      .slice(1, -1)
      .map((line) => Number(line.split(" & ")[2])),
  ).toEqual([15, 13, 12, 11, 7]);
  await tree.root.getByRole("textbox").fill("1 -8 4");
  expect(await page.getByRole("alert").innerText()).toContain("not monotone");
});
