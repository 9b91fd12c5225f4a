// Browser tests. Servers close after the file's last test; a browser serves every file that its process runs.
//
//   const url = await serve(await built("app"));      // or: await servePage("tests/browser/pages/charts")
//   test("…", async () => { const page = await openPage(url); … });
import { basename, resolve } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/support/browsers.js";
import { root } from "../../scripts/support/run.js";
import { oncePerRun, output } from "./built.js";
import { afterFile } from "./cleanup.js";

export { built } from "./built.js";

export const strictPolicy = "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";

/** Serves a folder on an origin of its own, as a static host would, and returns its address. `policy: ""` sends none. */
export async function serve(folder, { base = "/", policy = strictPolicy } = {}) {
  const server = await preview({
    root,
    base,
    configFile: false,
    logLevel: "warn",
    appType: "mpa",
    build: { outDir: resolve(root, folder) },
    preview: { host: "127.0.0.1", port: 0, headers: policy ? { "Content-Security-Policy": policy } : {} },
  });
  afterFile(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Builds the index.html in a folder, which may import from web/, and serves it. */
export async function servePage(folder, options) {
  const args = ["vite", "build", folder, "-c", "tests/support/page.config.js", "--outDir"];
  return serve(await oncePerRun(`page-${basename(folder)}`, (outDir) => output("npx", [...args, outDir])), options);
}

const launched = new Map();

async function launchChromium(pageCache) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found. `npm test` installs one; or set CHROMIUM to its path.");
  const ignoreDefaultArgs = pageCache ? ["--disable-back-forward-cache"] : [];
  return chromium.launch({
    executablePath,
    ignoreDefaultArgs,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/**
 * Opens a Playwright page in a fresh profile, for the length of the current test. The test fails on an uncaught error,
 * on a console error that no pattern in `expectedErrors` matches, and on a request to any origin but the page's own and
 * those in `origins`. `prepare` gets the context before the page loads; `pageCache` keeps pages for Back, as users'
 * browsers do. Other options, such as `locale` and `viewport`, go to Playwright's `newContext`.
 */
export async function openPage(
  url,
  { origins = [], expectedErrors = [], prepare, pageCache = false, ...options } = {},
) {
  if (!launched.has(pageCache)) launched.set(pageCache, launchChromium(pageCache));
  const context = await (await launched.get(pageCache)).newContext({ locale: "en-GB", ...options });
  const allowed = [url, ...origins].map((address) => new URL(address).origin);
  const problems = [];
  context.on("weberror", (event) => problems.push(`Uncaught: ${event.error().stack}`));
  context.on("console", (message) => {
    const text = `${message.text()} (${message.location().url})`;
    const expected = [/favicon\.ico/, ...expectedErrors].some((pattern) => pattern.test(text));
    if (message.type() === "error" && !expected) problems.push(`Console: ${text}`);
  });
  await context.route(
    ({ protocol, origin }) => protocol.startsWith("http") && !allowed.includes(origin),
    (route) => {
      problems.push(`Request to another origin: ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
