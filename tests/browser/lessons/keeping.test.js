// What a reader typed or set, and the place on the page, outlast a reload and a visit elsewhere.
import { expect, test } from "vitest";
import { openLesson, part, settled } from "./support.js";

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

async function scrollTo(page, top) {
  await page.evaluate(
    (top) =>
      new Promise((done) => {
        addEventListener("scroll", done, { once: true });
        scrollTo(0, top);
      }),
    top,
  );
}

test("the worksheet keeps its text and place through a reload, Back, and a look at an example", async () => {
  const page = await openLesson("worksheet");
  const sheet = part(page, "Matrices, eigenvalues and criteria");
  await sheet.press("A few samples");
  await sheet.root.getByRole("textbox").first().fill("1 5\n2 9\n4 4");
  await part(page, "A branch-and-bound tree").root.getByRole("textbox").fill("9 8 7 1");
  await page.getByLabel("Features to choose").selectOption("2");
  await page.getByLabel("Significant digits").selectOption({ label: "8" });
  const state = async () => [
    await page.locator("textarea").evaluateAll((all) => all.map(({ value }) => value)),
    await page.locator("main").innerText(),
  ];
  const typed = await state();
  await scrollTo(page, 1234);
  const follow = (selector) => page.locator(selector).evaluate((link) => link.click());
  const trips = [
    () => page.reload(),
    async () => {
      await follow('.contents a[href="#kl"]');
      await page.getByRole("region", { name: "Rebuilding digits" }).waitFor();
      expect(await scrolled(page)).toBe(0);
      await page.goBack();
    },
    async () => {
      await follow(".lab footer a");
      await page.locator(".summary").waitFor();
      await page.goBack();
    },
  ];
  for (const trip of trips) {
    await trip();
    await expect.poll(state, { timeout: 30_000 }).toEqual(typed);
    expect(await scrolled(page)).toBe(1234);
  }
  await sheet.press("Two classes");
  await sheet.press("What you typed");
  expect((await state())[0]).toEqual(typed[0]);
});

test("a lesson keeps its controls, and a place below its figures", async () => {
  const page = await openLesson("searching");
  const lab = part(page, "The best two are not the two best");
  await lab.slide("Correlation", 0.8);
  const last = page.getByRole("heading", { name: "The best 10 of 100" });
  await scrollTo(page, await last.evaluate((heading) => scrollY + heading.getBoundingClientRect().top - 400));
  const { y } = await last.boundingBox();
  await page.reload();
  await settled(page);
  expect(await lab.text("The best pair")).toBe("{x₁, x₃}");
  await expect.poll(async () => Math.abs((await last.boundingBox()).y - y), { timeout: 10_000 }).toBeLessThan(2);
});
