import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, root } from "../../scripts/support/run.js";
import { project } from "./consumer.js";
import { hasCode, readPage, runPage } from "./markdown.js";

const cwd = await project("web/samples");
const pages = ["README.md", ...filesIn("docs", /\.md$/)];

test.each(pages.filter(hasCode))("the code in %s runs, and gives the values shown", (page) => runPage(page, { cwd }));

test.each(pages)("the links in %s lead to files", (page) => {
  const targets = [...readPage(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

test("a wrong value in a page is caught", async () => {
  const showing = (value) => runPage("page.md", { cwd }, `\`\`\`js\n[Math.PI]; // => ${value}\n\`\`\``);
  await showing("[3.142]");
  await expect(showing("[3.141]")).rejects.toThrow("but it is [3.14159");
});
