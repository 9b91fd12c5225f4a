import { expect, test } from "vitest";
import { built, serve } from "../support/browser.js";
import { samplePath } from "../support/samples.js";
import { openWorkbench, parseCsv } from "../support/workbench.js";

const url = await serve(await built("app"));

test("a whole analysis needs no pointer, and the focus can always be seen", async () => {
  const app = await openWorkbench(url);
  const { page } = app;
  const { keyboard } = page;

  async function tabTo(control, key = "Tab") {
    await control.waitFor();
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, `presses to reach ${control}`).toBeLessThan(80);
      await keyboard.press(key);
    }
    expect(await control.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
  }
  const enter = (control, key) => tabTo(control, key).then(() => keyboard.press("Enter"));
  const stage = (name) => enter(app.button(name, page.getByRole("navigation")), "Shift+Tab");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), enter(app.button("Choose files…"))]);
  await chooser.setFiles(samplePath("wine"));
  await app.shows(".summary", "178 samples");

  await tabTo(page.getByLabel("Preset", { exact: true }));
  await keyboard.type("The");
  await app.shows(".results", /Chosen: 5 features Proven optimal/);
  await tabTo(page.getByLabel("Number of features", { exact: true }));
  await keyboard.type("3\n");
  await app.shows(".results", /Cross-validated accuracy.*Chosen: 3 features/);
  await enter(app.button("Pin to compare"));

  await tabTo(page.getByRole("application", { name: "Samples" }));
  await keyboard.press("ArrowRight");
  await keyboard.press("Enter");
  await enter(app.figure("Samples").getByRole("button", { name: /^Exclude/ }));
  await app.shows(".summary", "177 samples");
  await keyboard.press("Control+z");
  await app.shows(".summary", "178 samples");

  await stage("Validate");
  await app.figure("Confusion matrix").waitFor();
  await stage("Export");
  const { buffer } = await app.download({ click: () => enter(page.getByRole("button", { name: /^Reduced data/ })) });
  expect(parseCsv(buffer).map(({ length }) => length)).toEqual(Array(179).fill(5));
});
