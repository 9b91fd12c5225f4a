import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatPath } from "../data/support.js";
import { built, output } from "../support/built.js";
import { xlsx } from "../support/workbooks.js";
import { temporaryFolder } from "./consumer.js";

test("a workbook's memory follows its filled cells", async () => {
  await built("lib");
  // As a rectangle, this sheet has 82 million cells.
  const rows = Array.from(
    { length: 5000 },
    (_, i) => `<row><c><v>${i % 7}.5</v></c><c r="XFD${i + 1}"><v>2</v></c></row>`,
  );
  const wide = join(temporaryFolder(), "wide.xlsx");
  writeFileSync(wide, xlsx(rows.join("")));
  const program = `
    import { readFileSync } from "node:fs";
    import { readTable } from "eigenpick/data";
    const rows = [];
    for (const path of process.argv.slice(1)) rows.push((await readTable(readFileSync(path))).rows);
    console.log(JSON.stringify({ rows, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  const files = [wide, ...["zeros.xlsx", "blanks.xls", "traits.ods"].map(formatPath)];
  const options = ["--max-old-space-size=40", "--input-type=module", "-e", program];
  const report = JSON.parse(await output(process.execPath, [...options, ...files]));
  expect(report.rows).toEqual([5000, 6, 6, 6]);
  expect(report.megabytes).toBeLessThan(150);
});
