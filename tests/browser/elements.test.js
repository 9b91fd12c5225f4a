import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/support/run.js";
import { tarball, temporaryFolder } from "../package/consumer.js";
import { scatterMatrices } from "../support/algebra.js";
import { openPage, serve, strictPolicy } from "../support/browser.js";
import { output } from "../support/built.js";
import { sample } from "../support/samples.js";

const folder = temporaryFolder();
const [site, embed] = [join(folder, "site"), join(folder, "package/dist/lib/embed")];
const servers = [];
let packageUrl;
let siteUrl;

/** A host that sends a file's type and nothing else: no CORS, no charset. */
async function serveBare(directory) {
  const server = createServer((request, response) => {
    const file = join(directory, new URL(request.url, "http://localhost").pathname);
    if (!extname(file) || !existsSync(file)) return response.writeHead(404).end();
    const type = { ".js": "text/javascript", ".html": "text/html" }[extname(file)] ?? "text/plain";
    response.writeHead(200, { "Content-Type": type }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  servers.push(server);
  return `http://127.0.0.1:${server.address().port}/`;
}

beforeAll(async () => {
  mkdirSync(site);
  await output("tar", ["-xzf", await tarball()], { cwd: folder });
  packageUrl = await serveBare(join(folder, "package"));
  siteUrl = await serveBare(site);
});
afterAll(() => {
  for (const server of servers) server.close();
});

const settled = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("*")]
      .filter(({ localName }) => localName.startsWith("eigenpick-"))
      .every(({ shadowRoot }) => shadowRoot?.querySelector('[aria-busy="false"] > :not(.waiting)')),
  );

/** Opens a page that declares no charset and runs the script before its tags are parsed. */
async function open(body, options) {
  const policy = `script-src ${packageUrl} 'wasm-unsafe-eval'; worker-src blob:; style-src 'nonce-page'`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script src="${packageUrl}dist/lib/embed/eigenpick.js"></script>`;
  writeFileSync(
    join(site, "page.html"),
    `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`,
  );
  const page = await openPage(`${siteUrl}page.html`, { origins: [packageUrl], ...options });
  await page.locator('[aria-busy="false"] > :not(.waiting)').first().waitFor();
  return page;
}

const facts = (element) => element.locator("dd").allInnerTexts();
const expectFacts = (element) => expect.poll(() => facts(element), { timeout: 30_000 });
const set = (element, name, value) => element.evaluate((node, pair) => node.setAttribute(...pair), [name, value]);

// The expected numbers come from NumPy and scikit-learn.
test("the example embeds the packed build from a second origin, with one engine", async () => {
  const example = readFileSync(join(root, "examples/embed/index.html"), "utf8");
  writeFileSync(join(site, "example.html"), example.replace("http://localhost:8001/", packageUrl));
  const page = await openPage(`${siteUrl}example.html`, { origins: [packageUrl] });
  await settled(page);

  expect(await facts(page.locator("eigenpick-projection").first())).toEqual(["4.2, 0.2411", "97.8%"]);
  expect(await facts(page.locator("eigenpick-scatter-matrices"))).toEqual(["4.5425", "32.477", "6.6304", "42.665"]);
  expect(await facts(page.locator("eigenpick-ranking"))).toEqual([
    expect.stringMatching(/^flavanoids \(233\.9\), proline \(207\.9\), od280.* \(190\)$/),
  ]);
  const search = page.locator("eigenpick-search");
  expect(await facts(search)).toEqual([
    expect.stringMatching(/^flavanoids, color_intensity, proline$/),
    "7.9666",
    expect.any(String),
    "Proven optimal",
  ]);
  expect(await search.evaluate((element) => element.result.features)).toEqual([6, 9, 12]);
  // Sw = [[10, 9], [9, 9.5]] / 8 and m₁ − m₂ = (−1, 2), so λ = ¼ δᵀSw⁻¹δ = 171 / 14.
  expect(await facts(page.locator("eigenpick-projection").last())).toEqual(["12.21", "100.0%"]);
  expect(await page.getByRole("figure", { name: "线性判别分析（LDA）" }).count()).toBe(1);
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
});

// The engine has a budget of its own, in tests/package/install.test.js.
test("beside the engine, a page loads at most 350 KB gzipped, even with the largest sample", () => {
  const engine = gzipSync(readFileSync(join(root, "engine/eigenpick.js"))).length;
  const size = (name) => gzipSync(readFileSync(join(embed, name))).length;
  const samples = readdirSync(embed).filter((name) => /(?<!eigenpick)\.js$/.test(name));
  expect(samples).toContain("digits.js");
  expect(size("eigenpick.js") + Math.max(...samples.map(size)) - engine).toBeLessThan(350_000);
});

test("the module entry works from the page's own origin, and the classic script from disk", async () => {
  const tag = '<eigenpick-projection data="iris"></eigenpick-projection>';
  const write = (name, script) =>
    writeFileSync(join(folder, "package", name), `<!doctype html>${script}</script>${tag}`);
  write("module.html", '<script type="module" src="dist/lib/elements.js">');
  write("disk.html", '<script src="dist/lib/embed/eigenpick.js">');
  const served = `${await serve(join(folder, "package"), { policy: strictPolicy })}module.html`;
  for (const url of [served, pathToFileURL(join(folder, "package/disk.html")).href]) {
    await expectFacts(await openPage(url)).toEqual(["4.228, 0.2427", "97.8%"]);
  }
});

test("from disk, CSV inside the tag is drawn, and a CSV file is refused with that advice", async () => {
  const tags =
    '<eigenpick-projection>a,b\n0.5,1\n2,3.5\n4,3</eigenpick-projection><eigenpick-ranking data="t.csv"></eigenpick-ranking>';
  const file = join(folder, "package/inline.html");
  writeFileSync(file, `<!doctype html><script src="dist/lib/embed/eigenpick.js"></script>${tags}`);
  writeFileSync(join(folder, "package/t.csv"), "a,b\n0.5,1\n2,3.5\n4,3");
  const page = await openPage(pathToFileURL(file).href, { expectedErrors: [/t\.csv/] });
  await expectFacts(page).toEqual([expect.any(String), "100.0%"]);
  expect(await page.getByRole("alert").innerText()).toContain("put the CSV inside the tag");
});

test("a feature in large units leaves the others' entries of Sw readable", async () => {
  const features = "alcohol,hue,flavanoids,proline";
  const page = await open(
    `<eigenpick-scatter-matrices data="wine" features="${features}"></eigenpick-scatter-matrices>`,
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as SVG" }).first().click(),
  ]);
  const texts = [...readFileSync(await download.path(), "utf8").matchAll(/>([−\d.,]+)<\/text>/g)].map(([, text]) =>
    text.replace("−", "-"),
  );
  const wine = sample("wine");
  const columns = features.split(",").map((name) => wine.schema.findIndex((feature) => feature.name === name));
  const { within } = scatterMatrices({ ...wine, x: wine.x.map((row) => columns.map((j) => row[j])) });
  const errors = within.flatMap((row, i) =>
    row.map((entry, j) => Math.abs(texts[4 * i + j] - entry) / Math.sqrt(row[i] * within[j][j])),
  );
  expect(Math.max(...errors)).toBeLessThan(0.05);
});

test("a doubt about an element's table is shown under its figure", async () => {
  const kinds = ["oak", "oak", "Oak", "oak", "elm", "elm", "elm", "elm"];
  const rows = kinds.map((kind, i) => `${(i * 7) % 5}.5,${(i * 3) % 7}.25,${kind}`);
  const page = await open(`<eigenpick-projection label="kind">a,b,kind\n${rows.join("\n")}</eigenpick-projection>`);
  expect((await page.locator(".warning").allInnerTexts()).join()).toMatch(/"Oak"/);
});

test("elements follow their attributes, their content and the page's language", async () => {
  const page = await open('<eigenpick-projection data="iris">a,b\n-1,0\n1,0\n0,3\n0,-3</eigenpick-projection>');
  const element = page.locator("eigenpick-projection");
  await set(element, "method", "lda");
  await expectFacts(element).toEqual(["32.19, 0.2854", "100.0%"]);
  await element.evaluate((node) => {
    node.removeAttribute("method");
    node.removeAttribute("data");
    node.setAttribute("label", "none");
  });
  await expectFacts(element).toEqual(["6, 0.6667", "100.0%"]);
  await element.evaluate((node) => node.append("\n0,0"));
  await expectFacts(element).toEqual(["4.5, 0.5", "100.0%"]);

  await set(page.locator("html"), "lang", "zh-CN");
  expect(await element.locator("dt").allInnerTexts()).toEqual(["特征值", "累计贡献率"]);
  await element.evaluate((node) => document.body.prepend(node));
  await element.locator("canvas").waitFor();
});

test("steps prepare the data, and are named", async () => {
  const page = await open('<eigenpick-projection data="iris" steps="impute" standardize></eigenpick-projection>');
  expect(await facts(page)).toEqual(["2.918, 0.914", "95.8%"]);
  expect(await page.locator(".provenance").innerText()).toContain("Fill missing values → Standardise");
});

test("a long search gives way to a newer one, and says when time ran out", async () => {
  const page = await open('<eigenpick-search data="sonar" search="exhaustive" count="1"></eigenpick-search>');
  const element = page.locator("eigenpick-search");
  await set(element, "time-limit", "600000");
  await set(element, "count", "20");
  await element.locator('[aria-busy="true"]').waitFor();
  expect(await element.evaluate((node) => node.result)).toBeUndefined();
  await set(element, "time-limit", "50");
  await expectFacts(element).toContain("Best found within the time limit");
});

test("a search can be stepped through", async () => {
  const page = await open(`
    <eigenpick-search data="wine" search="branch-and-bound" count="3"></eigenpick-search>
    <eigenpick-search data="wine" search="forward" count="5"></eigenpick-search>`);
  const [tree, forward] = await page.locator("eigenpick-search").all();
  await tree.getByRole("slider").fill("1");
  expect(await tree.locator("figcaption").innerText()).toBe("Nodes visited: 1. Subsets cut off: 0.");
  await tree.getByRole("application").press("ArrowRight");
  expect(await tree.locator(".ep-tip").innerText()).toMatch(/J\s+13\.21.*Subsets below\s+286/s);

  await forward.getByRole("slider").fill("1");
  await forward.getByRole("button", { name: "Next" }).click();
  await forward.getByRole("application", { name: "Candidates to add" }).press("ArrowRight");
  expect(await forward.locator(".ep-tip").innerText()).toMatch(/^color_intensity.*5\.389$/s);
});

test("errors show in place, leave the others alone, and clear once mended", async () => {
  // "甲" and "乙" in GBK.
  writeFileSync(
    join(site, "gbk.csv"),
    Buffer.from("x,y,class\n1,5,\xbc\xd7\n2,3,\xbc\xd7\n4,4,\xd2\xd2\n6,5,\xd2\xd2\n", "latin1"),
  );
  const cases = [
    ['data="irys"', /answered 404.*iris, wine/],
    ['data="gbk.csv"', /Line 2 is not utf-8 text.*"encoding"/],
    [`data="${packageUrl}package.json"`, /CORS/],
    ["", /no data/],
    ['data="iris" count="two"', /"count" must be a number/],
    ['data="iris" method="<b>"', /cannot be "<b>"/],
    ['data="iris" method="{mic"', /not valid JSON/],
    ['data="iris" features="height"', /height/],
    ['data="iris" steps="scale" lang="zh"', /“steps”不能是 "scale"/],
  ];
  const tags = [...cases, ['data="iris"']].map(
    ([attributes]) => `<eigenpick-ranking ${attributes}></eigenpick-ranking>`,
  );
  const page = await open(tags.join(""), { expectedErrors: [/irys/, /package\.json/] });
  const elements = await page.locator("eigenpick-ranking").all();
  for (const [i, [, message]] of cases.entries())
    expect(await elements[i].getByRole("alert").innerText()).toMatch(message);
  await expectFacts(elements.at(-1)).toEqual([expect.stringContaining("(1180)")]);

  await set(elements[1], "encoding", "gbk");
  await expectFacts(elements[1]).toEqual(["x (9.8), y (0.2)"]);
});

test("styles stay on their own side, and the page's colour scheme is followed", async () => {
  const page = await open(
    `
    <style nonce="page">* { color: red; letter-spacing: 9px; font-size: 40px } div { color-scheme: dark }</style>
    <p class="error">outside</p>
    <eigenpick-ranking data="iris"></eigenpick-ranking><div><eigenpick-ranking data="iris"></eigenpick-ranking></div>`,
    { colorScheme: "dark" },
  );
  const style = (locator, ...names) =>
    locator.evaluate((node, keys) => keys.map((key) => getComputedStyle(node)[key]), names);
  expect(await style(page.getByText("outside"), "backgroundColor")).toEqual(["rgba(0, 0, 0, 0)"]);
  expect(await style(page.locator("dd").first(), "color", "letterSpacing", "fontSize")).toEqual([
    "rgb(27, 33, 41)",
    "normal",
    "14px",
  ]);
  expect(await style(page.locator(".card").last(), "backgroundColor")).toEqual(["rgb(26, 30, 36)"]);
});
