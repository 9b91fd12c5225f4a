import { readdirSync } from "node:fs";
import { basename } from "node:path";

export const rows = [];
for (const file of readdirSync(new URL("rows", import.meta.url))) {
  const { default: list } = await import(`./rows/${file}`);
  rows.push(...list.map((row) => ({ ...row, id: `${basename(file, ".js")}: ${row.name}` })));
}
// The comparisons with peers come first.
rows.sort((a, b) => Number(!a.peer) - Number(!b.peer));
