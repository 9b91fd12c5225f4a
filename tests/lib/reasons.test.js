import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, root } from "../../scripts/support/run.js";
import { reasons } from "../../web/locale/notices.ts";

const read = (file) => readFileSync(join(root, file), "utf8");

/** Each `fail(code, "reason", …)` and `notice("reason", …)`, with the rest of its statement. */
const uses = [...filesIn("cpp", /\.(cpp|h)$/), ...filesIn("web", /\.tsx?$/)].flatMap((file) =>
  [...read(file).matchAll(/\b(?:fail\([^,;]+,|notice\()\s*"([\w-]+)",(?=(.*?);\n)/gs)].map(([, reason, rest]) => ({
    file,
    reason,
    rest,
  })),
);

test("every error and warning has Chinese", () => {
  expect(uses.length).toBeGreaterThan(50);
  expect(uses.filter(({ reason }) => !reasons.has(reason)).map(({ file, reason }) => `${file}: ${reason}`)).toEqual([]);
});

test("every Chinese pattern is used, and given once", () => {
  expect([...reasons.keys()].filter((key) => !uses.some(({ reason }) => reason === key))).toEqual([]);
  const keys = filesIn("web/locale/reasons", /\.ts$/).flatMap((file) =>
    [...read(file).matchAll(/^ {2}"?([\w-]+)"?:/gm)].map(([, key]) => key),
  );
  expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([]);
});

test("the Chinese names only values that each use supplies", () => {
  const supplies = (rest, name) => new RegExp(`[{,]\\s*"?${name}"?\\s*[:,}]`).test(rest);
  const unfilled = uses.flatMap(({ file, reason, rest }) =>
    [...(reasons.get(reason) ?? "").matchAll(/\{(\w+)\}/g)]
      .filter(([, name]) => !supplies(rest, name))
      .map(([placeholder]) => `${file}: ${reason} ${placeholder}`),
  );
  expect(unfilled).toEqual([]);
});
