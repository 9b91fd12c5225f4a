// The formats that are ZIP archives, each told by a part that it holds.
import type { ReadOptions, Table } from "../../types.ts";
import { failArchive, failFormat, failLocked } from "../refusals.ts";
import { openOds } from "./ods.ts";
import { openPackage, type Package } from "./package.ts";
import { readWorkbook, type Workbook } from "./workbook.ts";
import { openXlsx } from "./xlsx.ts";

const formats: [part: string, open: (parts: Package) => Promise<Workbook>][] = [
  ["xl/workbook.xml", openXlsx],
  ["content.xml", openOds],
  ["encrypted-package", failLocked],
  ["xl/workbook.bin", () => failFormat("xlsb")],
  ["word/document.xml", () => failFormat("Word")],
];

export function readZipped(bytes: Uint8Array, options: ReadOptions): Promise<Table> {
  return readWorkbook(async () => {
    const parts = await openPackage(bytes);
    return formats.find(([part]) => parts.has(part))?.[1](parts) ?? failArchive("ZIP");
  }, options);
}
