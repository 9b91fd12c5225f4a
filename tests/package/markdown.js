import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../../scripts/support/run.js";
import { output } from "../support/built.js";

const helpers = `
import __assert from "node:assert";
// Rounds each number to the digits of the one that the page shows, and keeps only the fields that it shows.
function __asShown(value, shown) {
  if (typeof value === "number" && typeof shown === "number") {
    const [digits, exponent = 0] = String(shown).split("e");
    return Math.abs(value - shown) <= 0.5 * 10 ** (exponent - (digits.split(".")[1]?.length ?? 0)) ? shown : value;
  }
  if (Object(value) !== value || Object(shown) !== shown) return value;
  if (Array.isArray(shown)) return Array.from(value, (item, i) => __asShown(item, shown[i]));
  return Object.fromEntries(Object.keys(shown).map((key) => [key, __asShown(value[key], shown[key])]));
}
function __check(value, shown, line) {
  __assert.deepStrictEqual(__asShown(value, shown), shown, line + " but it is " + JSON.stringify(value));
}`;

const manualPreamble = `
const ep = await (await import("eigenpick")).load();
const data = await import("eigenpick/data").then(async ({ readTable, toDataset }) =>
  toDataset(await readTable((await import("node:fs")).readFileSync("wine.csv"))));`;

const codeBlocks = (markdown) => [...markdown.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

export const readPage = (page) => readFileSync(join(root, page), "utf8");

export const hasCode = (page) => codeBlocks(readPage(page)).length > 0;

function runnable(code) {
  return code
    .replace(
      /^import (\{[^}]*\}) from (".*");/gm,
      (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = await import(${from});`,
    )
    .replace(/^import (\w+) from (".*");/gm, "const { default: $1 } = await import($2);")
    .replace(/^(?: *(?:const|let) (\w+) = )?(.+); +\/\/ => (.+)$/gm, (line, name, value, shown) => {
      const check = `__check(${name ?? value}, ${shown}, ${JSON.stringify(line)});`;
      return name ? `const ${name} = ${value}; ${check}` : check;
    });
}

/** Runs a page's js blocks as one program, each in a scope inside the one before. docs/developing.md has the rules. */
export function runPage(page, options, markdown = readPage(page)) {
  const blocks = codeBlocks(markdown).map((code) => `{\n${runnable(code)}`);
  const preamble = page.startsWith("docs/") ? manualPreamble : "";
  const file = `${basename(page)}.mjs`;
  writeFileSync(join(options.cwd, file), [helpers, preamble, ...blocks, "}".repeat(blocks.length)].join("\n"));
  return output(process.execPath, [file], options);
}
