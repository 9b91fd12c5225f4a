// Lesson 4, against criteria computed from their definitions.
import { expect, test } from "vitest";
import { range } from "../../support/algebra.js";
import { plainScore, subsetsOf } from "../../support/plain-criteria.js";
import { sample } from "../../support/samples.js";
import { about, expectInWorkbench, fixed, numbersIn, openLesson, part, settled } from "./support.js";

const wine = sample("wine");

test("correlation changes the best pair, and not the two best", async () => {
  const lab = part(await openLesson("searching"), "The best two are not the two best");
  expect(await lab.text("The best pair")).toBe("{x₁, x₂}");
  await lab.slide("Correlation", 0.8);
  expect(await lab.row("{x₁, x₂}")).toEqual([about((4 + 1.8 ** 2 - 2 * 0.8 * 2 * 1.8) / (1 - 0.8 ** 2) / 4)]);
  expect([await lab.text("The two best alone"), await lab.text("The best pair")]).toEqual(["{x₁, x₂}", "{x₁, x₃}"]);
});

test("each step of a sequential search is the best move, and forward search misses wine’s best 5", async () => {
  const lab = part(await openLesson("searching"), "One feature at a time");
  const searches = [
    ["Forward (SFS)", [], "+++++"],
    ["Backward (SBS)", range(13), "--------"],
    ["Plus l, minus r", [], "++-++-++-++-"],
  ];
  for (let [name, subset, moves] of searches) {
    await lab.press(name);
    for (const [step, move] of [...moves].entries()) {
      await lab.slide("Step", step + 1);
      const [best] = range(13)
        .filter((j) => subset.includes(j) === (move === "-"))
        .map((j) => ({ j, next: move === "+" ? [...subset, j] : subset.filter((other) => other !== j) }))
        .map((one) => ({ ...one, score: plainScore(wine, "fisher", one.next) }))
        .sort((a, b) => b.score - a.score);
      const said = await lab.root.locator("p[aria-live]").innerText();
      expect(said).toContain(`${move === "+" ? "Adding" : "Removing"} ${wine.schema[best.j].name} `);
      expect(numbersIn(said).at(-1)).toEqual(about(best.score, 5));
      subset = best.next;
    }
  }
  expect(await lab.cells("Forward (SFS)")).toEqual(["9.7865", "55", "no"]);
  expect(await lab.cells("Exhaustive")).toEqual(["9.7967", "1,287", "yes"]);
});

test("the textbook tree shows true values, accounts for every leaf, and ends at the best", async () => {
  const lab = part(await openLesson("searching"), /^Branch and bound$/);
  for (const size of [5, 6]) {
    await lab.press(`2 of ${size}`);
    const pairs = subsetsOf(range(size), 2).map((pair) => plainScore(wine, "fisher", pair));
    let [leaves, bound] = [0, -Infinity];
    for (const step of range(Number(await lab.root.getByRole("slider").getAttribute("max")))) {
      await lab.slide("Step", step + 1);
      const [, subset, value, verdict] = /\{(.*)\}\) = ([\d.]+)\. (.*)/.exec(
        await lab.root.locator(".reading").innerText(),
      );
      const features = numbersIn(subset.normalize("NFKC")).map((j) => j - 1);
      const score = plainScore(wine, "fisher", features);
      expect(Number(value)).toEqual(about(score));
      if (features.length === 2) [leaves, bound] = [leaves + 1, Math.max(bound, score)];
      else expect(verdict.includes("Cut")).toBe(score <= bound);
      if (features.length > 2 && score <= bound) leaves += numbersIn(verdict).at(-1);
    }
    expect([leaves, bound]).toEqual([pairs.length, Math.max(...pairs)]);
  }
});

test("the heuristics climb towards sonar’s best 10, differently for each seed", async () => {
  const page = await openLesson("searching");
  const lab = part(page, "A race of heuristics");
  const optimum = plainScore(sample("sonar"), "fisher", [3, 11, 16, 21, 29, 30, 31, 35, 43, 48]);
  const standings = () => Promise.all(["Simulated annealing", "Tabu search", "Genetic algorithm"].map(lab.row));
  const finish = await standings();
  expect(Math.max(...finish.map(([score]) => score))).toEqual(fixed(optimum, 4));
  await lab.slide("Step", 1);
  for (const [k, [score, evaluations]] of (await standings()).entries()) {
    expect(score).toBeLessThan(finish[k][0]);
    expect(evaluations).toBeLessThanOrEqual(500);
  }
  await lab.press("Draw again");
  await settled(page);
  expect(await standings()).not.toEqual(finish);
});

test("the best 10 of 100 is proven, and beats forward search", async () => {
  const lab = part(await openLesson("searching"), "The best 10 of 100");
  await lab.press("Find and prove");
  await expect.poll(() => lab.root.locator("dt").count(), { timeout: 100_000 }).toBeGreaterThan(0);
  expect(await lab.text("Result")).toBe("Proven optimal");
  const subsets = range(10).reduce((count, k) => (count * (100 - k)) / (k + 1), 1);
  expect((await lab.fact("Subsets spared, at least")) + (await lab.fact("Subsets scored, of any size"))).toBe(subsets);
  const [score, chosen] = (await lab.cells("Branch and bound")).map(numbersIn);
  expect(score).toEqual([
    fixed(
      plainScore(
        await lab.data(),
        "fisher",
        chosen.map((j) => j - 1),
      ),
      4,
    ),
  ]);
  expect(score[0]).toBeGreaterThan((await lab.row("Forward (SFS)"))[0]);
  await expectInWorkbench(lab, ".statistics", [`${score}`, await lab.text("Subsets scored, of any size")]);
});
