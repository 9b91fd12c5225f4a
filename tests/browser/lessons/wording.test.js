// What a lesson says must hold wherever its controls stand.
import { expect, test } from "vitest";
import { range } from "../../support/algebra.js";
import { numbersIn, openLesson, part, settled } from "./support.js";

test("lesson 1 words each criterion as its numbers go, and the error keeps to its bound", async () => {
  const lab = part(await openLesson("criteria"), "What a good criterion has");
  const seen = new Set();
  for (const [mean, deviation] of [0, 0.5, 1, 5].flatMap((mean) => [0.3, 1, 2.5].map((width) => [mean, width]))) {
    await lab.slide("Mean of ω₂", mean);
    await lab.slide("Standard deviation of ω₂", deviation);
    for (const row of await lab.root.locator(".results tbody tr").allInnerTexts()) {
      const [, ...cells] = row.split("\t");
      const [first, second, both] = cells.map((cell) => numbersIn(cell)[0]);
      const better = Math.max(first, second);
      const isTrue = {
        "adds up": Math.abs(first + second - both) <= 1e-3 * both,
        stays: both === better,
        "barely moves": both === better,
        rises: both > better,
        falls: both < better,
      };
      expect(isTrue[cells[3]], `${mean}, ${deviation}: ${row}`).toBe(true);
      seen.add(cells[3]);
    }
    expect(await lab.fact("Bayes error on x₁")).toBeLessThanOrEqual(await lab.fact("Bhattacharyya bound"));
  }
  expect(seen.size).toBe(5);
});

test("no generating matrix beats the covariance on error", async () => {
  const lab = part(await openLesson("kl"), "Choosing the generating matrix");
  for (const key of ["Left", "Left", "Down", "Down", "Left", "Down"]) {
    await lab.root.getByRole("button", { name: "Move ω₂" }).press(`Shift+Arrow${key}`);
    const errors = (await lab.root.locator(".results td:nth-child(3)").allInnerTexts()).flatMap(numbersIn);
    expect((await lab.row("Covariance St"))[1]).toBe(Math.min(...errors));
  }
});

test("lesson 4’s remarks on its searches hold", async () => {
  const page = await openLesson("searching");
  const sequential = part(page, "One feature at a time");
  for (const name of ["Backward (SBS)", "Plus l, minus r"]) expect((await sequential.cells(name))[2]).toBe("yes");
  const tree = part(page, /^Branch and bound$/);
  for (const [size, pairs] of [
    [5, 10],
    [6, 15],
  ]) {
    await tree.press(`2 of ${size}`);
    expect(await tree.fact("By exhaustive search")).toBe(pairs);
    expect(await tree.fact("Subsets scored")).toBeGreaterThan(pairs);
  }
});

test("in lesson 6 removing the drift pays, and the text says where it does not", async () => {
  const lab = part(await openLesson("enose"), "Last, choose the sensors");
  for (const count of range(8).map((k) => k + 1)) {
    await lab.slide("Sensors", count);
    const [raw, ...corrected] = (await lab.root.locator(".results td:last-child").allInnerTexts()).flatMap(numbersIn);
    const best = Math.max(...corrected);
    const said = await lab.root.locator(".reading").innerText();
    expect([/raises/.test(said), numbersIn(said)]).toEqual(best > raw ? [true, [raw, best]] : [false, [raw]]);
    expect(best > raw).toBe(count > 1);
  }
});

test("the worksheet’s tree cuts where its legend says, ties included", async () => {
  const lab = part(await openLesson("worksheet"), "A branch-and-bound tree");
  expect(await lab.root.innerText()).toContain("cut: J < B");
  const signs = [];
  for (const step of range(Number(await lab.root.getByRole("slider").getAttribute("max")))) {
    await lab.slide("Step", step + 1);
    const said = await lab.root.locator(".reading").innerText();
    const [, value, bound] = /= (\d+)\. That.* B = (\d+)/.exec(said) ?? [];
    if (!value) continue;
    signs.push(Math.sign(value - bound));
    expect(said).toMatch([/is below.*Cut/, /equals.*go down/, /is above.*go down/][signs.at(-1) + 1]);
  }
  expect(signs).toEqual(expect.arrayContaining([-1, 0]));
});

test.each(["criteria", "kl", "fisher", "searching", "filters", "enose", "pitfalls"])(
  "%s shows no error at either end of any slider",
  async (id) => {
    const page = await openLesson(id);
    for (const key of ["Home", "End"])
      for (const slider of await page.locator(".slider input").all()) {
        await slider.press(key);
        await settled(page);
        expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
        expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined/);
      }
  },
);
