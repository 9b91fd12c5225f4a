import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { fixture } from "../data/support.js";
import { built, openPage, serve } from "../support/browser.js";

await built("lib");
const url = await serve("dist/lib");

/** A sheet of over a megabyte, which inflates in many parts. */
function largeWorkbook() {
  const row = (r) => `<row r="${r}"><c r="A${r}"><v>${r / 8}</v></c><c r="B${r}"><v>${(r * 37) % 101}</v></c></row>`;
  const rows = Array.from({ length: 20_000 }, (_, i) => row(i + 1)).join("");
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return zipSync({ ...unzipSync(fixture("sheets.xlsx")), "xl/worksheets/sheet2.xml": sheet });
}

test("the built entry reads legacy encodings and workbooks in a worker", async () => {
  const page = await openPage(`${url}data.js`);
  const files = [fixture("gbk.csv"), fixture("windows-1252.csv"), largeWorkbook()].map((bytes) => [...bytes]);
  const tables = await page.evaluate((contents) => {
    const code = `import { readTable } from "${location.href}";
      onmessage = async ({ data }) => postMessage(await Promise.all(data.map((file) => readTable(file).catch(String))));`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
    worker.postMessage(contents.map((bytes) => new File([Uint8Array.from(bytes)], "file")));
    return new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => resolve(data.map((table) => [table.rows, table.columns?.[1].name ?? table]));
    });
  }, files);
  expect(tables).toEqual([
    [6, "长度"],
    [6, "durée d’été"],
    [20_000, "x2"],
  ]);
});
