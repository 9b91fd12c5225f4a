// Lessons 1 to 3. Expected values are worked by hand, in plain JavaScript, or by scikit-learn and SciPy.
import { describe, expect, test } from "vitest";
import { add, correlation, dot, mean, moment, range, scatterMatrices } from "../../support/algebra.js";
import { plainScore, subsetsOf } from "../../support/plain-criteria.js";
import { sample } from "../../support/samples.js";
import { about, fixed, numbersIn, openLesson, part } from "./support.js";

const wine = sample("wine");
const unit = (degrees) => [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
const degreesOf = (x, y) => ((Math.atan2(y, x) * 180) / Math.PI + 360) % 180;
const along = ({ x }, degrees) => x.map((row) => dot(row, unit(degrees)));
const fisherAlong = (data, degrees) => plainScore({ ...data, x: along(data, degrees).map((y) => [y]) }, "fisher", [0]);

/** The leading eigenvector's angle and the eigenvalues of a symmetric 2 × 2 matrix. */
function eigen([[a, b], [, c]]) {
  const radius = Math.hypot((a - c) / 2, b);
  return { angle: degreesOf(radius + (a - c) / 2, b), values: [(a + c) / 2 + radius, (a + c) / 2 - radius] };
}

describe("separability criteria", () => {
  test("selecting against extracting", async () => {
    const lab = part(await openLesson("criteria"), "Two ways to fewer features");
    await lab.root.getByLabel("Another feature").selectOption({ label: "proline" });
    expect(await lab.fact("J₂, selected")).toEqual(about(plainScore(wine, "fisher", [0, 12])));
    await lab.press("Find the best pair");
    const best = Math.max(...subsetsOf(range(13), 2).map((pair) => plainScore(wine, "fisher", pair)));
    expect(await lab.fact("J₂, selected")).toEqual(about(best));
    expect(await lab.fact("J₂, extracted")).toEqual(about(plainScore(wine, "fisher", range(13))));
  });

  test("the criteria follow a class moved by keyboard, mouse and finger", async () => {
    const page = await openLesson("criteria", { hasTouch: true });
    const lab = part(page, "What the scatter matrices measure");
    const within = [(0.965 + 1 + 2.25) / 3, 0.475 / 3, 0.475 / 3, (0.965 + 0.49 + 0.49) / 3];
    const determinant = ([a, b, c, d]) => a * d - b * c;
    const handle = lab.root.getByRole("button", { name: "Mean of ω₃" });
    const place = async () => numbersIn((await handle.getAttribute("aria-label")).replace(",", " "));

    await handle.press("Shift+ArrowRight");
    expect(await place()).toEqual([1.4, 2.5]);
    const between = moment([
      [-3, -2],
      [3, -2],
      [1.4, 2.5],
    ]).flat();
    const total = within.map((value, i) => value + between[i]);
    expect(await lab.entries("S_{w}")).toEqual(within.map((value) => fixed(value, 2)));
    expect(await lab.entries("S_{b}")).toEqual(between.map((value) => fixed(value, 2)));
    const expected = {
      "Total scatter (J1)": total[0] + total[3],
      "Fisher criterion (J2)": dot([within[3], -within[1], -within[2], within[0]], between) / determinant(within),
      "Log determinant ratio (J3)": Math.log(determinant(between) / determinant(within)),
      "Trace ratio (J4)": (between[0] + between[3]) / (within[0] + within[3]),
      "Determinant ratio (J5)": determinant(total) / determinant(within),
    };
    for (const [name, value] of Object.entries(expected)) expect(await lab.row(name), name).toEqual([about(value)]);

    const centre = async () => {
      const { x, y, width } = await handle.boundingBox();
      return { x: x + width / 2, y: y + width / 2 };
    };
    const { x, y } = await centre();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 60, y, { steps: 2 });
    await page.mouse.up();
    expect((await place())[0]).toBeLessThan(0);

    const [finger, from] = [await page.context().newCDPSession(page), await centre()];
    const touch = (type, touchPoints) => finger.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [from]);
    await touch("touchMove", [{ x: from.x, y: from.y + 50 }]);
    await touch("touchEnd", []);
    await expect.poll(async () => (await place())[1]).toBeLessThan(1);
    const moved = moment([[-3, -2], [3, -2], await place()]).flat();
    expect(await lab.entries("S_{b}")).toEqual(moved.map((value) => fixed(value, 1)));
  });

  test("the error, its bound, and which criteria add up", async () => {
    const lab = part(await openLesson("criteria"), "What a good criterion has");
    expect(await lab.fact("Bayes error on x₁")).toEqual(fixed(0.158655, 3));
    expect(await lab.cells("J4")).toEqual(["1", "0.25", "0.625", "falls", "0"]);
    expect(await lab.cells("JD")).toEqual(["4", "1", "5", "adds up", "0"]);
    await lab.slide("Mean of ω₂", 1);
    await lab.slide("Standard deviation of ω₂", 2);
    const b = 1 / (8 * 2.5) + Math.log(2.5 / 2) / 2;
    expect(await lab.fact("Bayes error on x₁")).toEqual(fixed(0.304967, 3));
    expect(await lab.fact("Bhattacharyya bound")).toEqual(fixed(Math.exp(-b) / 2, 3));
    expect((await lab.row("JB")).slice(0, 3)).toEqual([about(b), 0.125, about(b + 0.125)]);
  });
});

describe("the K-L transform", () => {
  test("the error is least, and the correlation 0, at the first eigenvector", async () => {
    const lab = part(await openLesson("kl"), "The axes that lose least");
    const data = await lab.data();
    await lab.slide("Angle", 70);
    const across = along(data, 160);
    expect(await lab.fact("Mean squared error")).toEqual(fixed(moment(across.map((y) => [y]))[0][0], 3));
    expect(await lab.fact("Correlation of y₁ and y₂")).toEqual(fixed(correlation(along(data, 70), across), 3));
    await lab.press("Turn to the first eigenvector");
    const { values } = eigen(moment(data.x));
    expect(await lab.entries("cov(y)")).toEqual([fixed(values[0], 3), 0, 0, fixed(values[1], 3)]);
    expect(await lab.fact("Correlation of y₁ and y₂")).toBe(0);
  });

  test("each generating matrix has its own axis", async () => {
    const lab = part(await openLesson("kl"), "Choosing the generating matrix");
    await lab.root.getByRole("button", { name: "Move ω₂" }).press("Shift+ArrowUp");
    const data = await lab.data();
    const { within, between, total } = scatterMatrices(data);
    const raw = moment(data.x, [0, 0]);
    const axes = {
      "Autocorrelation R": [eigen(raw).angle, raw],
      "Covariance St": [eigen(total).angle, total],
      "Sw, by eigenvalue": [eigen(within).angle, total],
      "Sw, by separability": [(eigen(within).angle + 90) % 180, total],
      Sb: [eigen(between).angle, total],
    };
    for (const [name, [angle, spread]] of Object.entries(axes)) {
      const lost = unit(angle + 90);
      const error = dot(
        lost,
        spread.map((row) => dot(row, lost)),
      );
      expect(await lab.row(name), name).toEqual([fixed(angle, 1), about(error), about(fisherAlong(data, angle))]);
    }
  });

  test("digits are rebuilt as scikit-learn rebuilds them", async () => {
    const lab = part(await openLesson("kl"), "Rebuilding digits");
    await lab.slide("Components", 20);
    expect(await lab.fact("Cumulative share")).toEqual(fixed(0.894303, 3));
    expect(await lab.fact("Mean squared error")).toEqual(fixed(126.99256, 1));
    const pixels = (name) =>
      lab.root
        .getByRole("img", { name })
        .locator("canvas")
        .evaluateAll((all) => all.map((one) => one.toDataURL()));
    expect(await pixels("Rebuilt")).not.toEqual(await pixels("Originals"));
    const grey = (name) =>
      lab.root
        .getByRole("img", { name })
        .locator("canvas")
        .first()
        .evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, 8, 8).data].filter((_, i) => i % 4 === 0));
    await lab.slide("Components", 64);
    expect(await grey("Rebuilt")).toEqual(sample("digits").x[0].map((ink) => fixed(255 * (1 - ink / 16), 0)));
  });
});

describe("Fisher’s direction", () => {
  test("PCA picks the wrong axis, and Sw⁻¹(m₁ − m₂) the best", async () => {
    const lab = part(await openLesson("fisher"), "The direction that separates");
    const data = await lab.data();
    const { within, total } = scatterMatrices(data);
    const best = plainScore(data, "fisher", [0, 1]);
    expect(await lab.fact("Direction of w")).toEqual(fixed(eigen(total).angle, 1));
    expect(await lab.fact("J(w)")).toEqual(about(fisherAlong(data, eigen(total).angle)));
    expect(await lab.fact("J(w)")).toBeLessThan(best / 10);

    await lab.press("Fisher’s direction");
    const [first, second] = ["ω₁", "ω₂"].map((label) => mean(data.x.filter((_, i) => data.labels[i] === label)));
    const [[dx, dy]] = add([first], [second], -1);
    const [[a, b], [, c]] = within;
    expect(await lab.fact("Direction of w")).toEqual(fixed(degreesOf(c * dx - b * dy, a * dy - b * dx), 1));
    expect(await lab.fact("J(w)")).toEqual(about(best));
  });

  test("units matter to PCA, and not to LDA", async () => {
    const lab = part(await openLesson("fisher"), "More classes");
    for (const [standardize, share, separation] of [
      [false, 0.999827, 2.386583],
      [true, 0.554063, 6.959263],
    ]) {
      await lab.root.getByRole("checkbox").setChecked(standardize);
      expect(await lab.fact("Variance kept by PCA")).toEqual(fixed(share, 4));
      expect(await lab.fact("J₂ after PCA")).toEqual(about(separation));
      expect(await lab.text("Eigenvalues of LDA")).toBe("9.082 + 4.128");
    }
  });
});
