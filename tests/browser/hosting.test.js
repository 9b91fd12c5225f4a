// The site as it is really hosted and visited: without HTTPS, across releases, in old browsers, and with Back.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../package/consumer.js";
import { built, openPage, serve } from "../support/browser.js";
import { linkTo, openWorkbench } from "../support/workbench.js";

const site = await built("app");
const url = await serve(site);
const onePage = pathToFileURL(join(site, "../eigenpick.html")).href;
const filesOf = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** What Ctrl+V would give another program. */
async function pasted(page) {
  await page.evaluate(() => {
    const take = (event) => {
      event.stopImmediatePropagation();
      window.taken = ["text/plain", "text/html"].map((type) => event.clipboardData.getData(type));
    };
    addEventListener("paste", take, { capture: true, once: true });
  });
  await page.keyboard.press("Control+V");
  return page.evaluate(() => window.taken);
}

test("tables, text and LaTeX are copied on a page served over plain HTTP", async () => {
  // Loopback counts as secure, so the files are handed to the browser under a name that does not.
  const classroom = "http://classroom.test/";
  const prepare = (context) =>
    context.route(`${classroom}**`, (route) =>
      route.fulfill({ path: join(site, new URL(route.request().url()).pathname.replace(/\/$/, "/index.html")) }),
    );
  const app = await openWorkbench(linkTo(classroom, { sample: "iris", steps: [{ name: "pca" }] }), { prepare });
  const { page } = app;
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await app.button("Copy: Contributions").click();
  // The first eigenvalue of iris's covariance is 4.2282.
  expect(await pasted(page)).toEqual([expect.stringContaining("PC1\t4.2282"), expect.stringContaining(">4.228</td>")]);
  await app.goTo("Export");
  await page.getByRole("button", { name: /^Copy: Methods/i }).click();
  expect((await pasted(page))[0]).toContain("150 samples");

  await page.goto(`${classroom}learn/#worksheet`);
  await app.button("Copy LaTeX: K-L transform").click();
  expect((await pasted(page))[0]).toContain(String.raw`\lambda_{1} = 24.74`);
});

test("cells are pasted as a spreadsheet copies them: as text, a web table and a picture at once", async () => {
  const app = await openWorkbench(url, { permissions: ["clipboard-write"] });
  const rows = [
    ['"Mass\n(g)"', "Length", "Kind", ""],
    ["1.5", "1,040.5", "甲", ""],
    ["2.25", "980.0", "甲", ""],
    ["3.5", "1,115.5", "甲", ""],
    ["7.75", "1,210.5", "乙", ""],
    ["8.5", "1,002.0", "乙", ""],
    ["9.25", "1,330.5", "乙", ""],
  ];
  await app.page.evaluate(
    async ([text, html]) => {
      const canvas = new OffscreenCanvas(8, 8);
      canvas.getContext("2d");
      const [plain, rich] = [new Blob([text], { type: "text/plain" }), new Blob([html], { type: "text/html" })];
      const forms = { "text/plain": plain, "text/html": rich, "image/png": await canvas.convertToBlob() };
      await navigator.clipboard.write([new ClipboardItem(forms)]);
    },
    [
      rows.map((cells) => `${cells.join("\t")}\r\n`).join(""),
      `<table>${rows.map((cells) => `<tr><td>${cells.join("<td>").replaceAll('"', "")}`).join("")}</table>`,
    ],
  );
  await app.page.keyboard.press("Control+V");
  await app.shows(".summary", "6 samples, 2 features, label Kind (2 classes)");
  await app.goTo("Data");
  await app.shows("main", /Mass \(g\).* 7\.75 1,?210\.5 乙/);
});

/** Turns a copy of the site into its next release, in which every asset has a new name. */
function release(folder) {
  const renamed = (text) => text.replace(/(-[\w-]{8})(\.(?:js|css))\b/g, "$1-next$2");
  for (const file of filesOf(folder, /\.(html|js|css)$/)) {
    const text = renamed(readFileSync(file, "utf8")).replace('{"id":"', '{"id":"next');
    writeFileSync(file, text.replace("<html", "<html data-next"));
    renameSync(file, renamed(file));
  }
}

test("a reload brings in a new release, offline too, while a page of the old one keeps working", async () => {
  const folder = temporaryFolder();
  cpSync(site, folder, { recursive: true });
  const host = await serve(folder);
  const old = await openPage(`${host}learn/`);
  await old.waitForFunction(() => navigator.serviceWorker.controller);
  const workbench = await old.context().newPage();
  await workbench.goto(host);
  await old.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.swapped = true)));

  release(folder);
  await workbench.reload();
  expect(await workbench.locator("html[data-next]").count()).toBe(1);
  await old.waitForFunction(() => window.swapped && navigator.serviceWorker.controller.state === "activated");
  await old.locator('a[href="#fisher"]').click();
  await old.locator("figure canvas").first().waitFor();

  await old.context().setOffline(true);
  rmSync(folder, { recursive: true });
  await old.reload();
  await old.locator("html[data-next] figure canvas").first().waitFor();
});

test("Back and Forward through the page cache return to pages that still compute", async () => {
  const prepare = (context) =>
    context.addInitScript(() => addEventListener("pageshow", ({ persisted }) => (window.persisted = persisted)));
  const page = await openPage(`${url}learn/#pitfalls`, { pageCache: true, prepare });
  // Playwright loses its way in a restored page, so this test talks to the browser itself.
  const session = await page.context().newCDPSession(page);
  const run = async (expression) => (await session.send("Runtime.evaluate", { expression })).result.value;
  const textOf = (selector) => run(`document.querySelector("${selector}")?.innerText`);
  const until = (read) => expect.poll(() => read().catch(() => {}), { timeout: 60_000 });

  const first = await page.locator(".facts").first().innerText();
  await page.getByRole("link", { name: "Open in the workbench" }).first().click();
  await page.locator(".verdict", { hasText: "%" }).waitFor();
  const usual = await textOf(".verdict");
  await page.getByLabel("Random seed").fill("7");
  await page.keyboard.press("Enter");
  await until(() => textOf(".verdict")).toSatisfy((text) => /%/.test(text) && text !== usual);
  const seventh = await textOf(".verdict");

  await run("history.back()");
  await until(() => run("persisted && location.hash")).toBe("#pitfalls");
  await run(`document.querySelector(".lab button").click()`);
  await until(() => textOf(".lab:first-of-type .facts")).toSatisfy((text) => /%/.test(text) && text !== first);

  await run("history.forward()");
  await until(() => run("persisted && location.pathname")).toBe("/");
  expect(await textOf(".verdict")).toBe(seventh);
  await run(`{
    const seed = [...document.querySelectorAll("label")].find((label) => label.innerText === "Random seed").control;
    seed.value = 8;
    seed.dispatchEvent(new Event("change"));
  }`);
  await until(() => textOf(".verdict")).toSatisfy((text) => /%/.test(text) && text !== seventh);
});

test.each([
  ["the workbench", url, "MathMLElement"],
  ["the lessons", `${url}learn/`, "WebAssembly"],
  ["the one-file page", onePage, "DecompressionStream"],
])("on %s, a browser that is too old is told what is needed", async (_, address, lacking) => {
  const prepare = (context) => context.addInitScript((name) => delete window[name], lacking);
  const page = await openPage(address, { prepare });
  expect(await page.locator("body").innerText()).toMatch(/^Eigenpick cannot run .*109.*\s+Eigenpick 无法.*109/);
});

test("the built styles hold nothing that Chrome 109 would drop", () => {
  const styles = filesOf(site, /\.css$/).map((file) => readFileSync(file, "utf8"));
  expect(styles.join()).toContain("--ep-accent");
  expect(styles.join().match(/.{20}(light-dark\(|color-mix\(|oklch\(|&).{20}/g)).toBeNull();
});

test("the one-file page carries the licences of all that is in it", async () => {
  const page = await openPage(onePage);
  await page.getByText("Licences ·").click();
  const shown = await page.locator(".notices pre").innerText();
  expect(shown.trim()).toBe(readFileSync(join(site, "../licenses.md"), "utf8").replaceAll("\r\n", "\n").trim());
  for (const words of ["Mozilla Public License", "Apache License", "preact"]) expect(shown).toContain(words);
});
