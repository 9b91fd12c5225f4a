// Workbooks made of given XML, for what no fixture has.
import { strToU8, zipSync } from "fflate";

const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));

const cell = (value) =>
  typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;

export const xlsxRows = (rows) => rows.map((values) => `<row>${values.map(cell).join("")}</row>`).join("");

export const xlsx = (rows, { after = "", book = "", parts = {} } = {}) =>
  zip({
    "xl/workbook.xml": `<workbook>${book}<sheets><sheet name="Data" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/a.xml"/></Relationships>`,
    "xl/a.xml": `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
    ...parts,
  });

export const ods = (rows, parts = {}) =>
  zip({
    "content.xml": `<office:spreadsheet><table:table table:name="Data">${rows}</table:table></office:spreadsheet>`,
    ...parts,
  });
