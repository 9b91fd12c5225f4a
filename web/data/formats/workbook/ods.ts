// The cells of an OpenDocument spreadsheet (OASIS ODF, part "Tables").
import { limits, requireCellLength, requireSheetCells } from "../../limits.ts";
import { failFormat, failLocked } from "../refusals.ts";
import { type Attributes, decodeEntities, type Package, type Visitor } from "./package.ts";
import { Sheet, type Tab, truthText, type Value } from "./sheet.ts";
import type { Workbook } from "./workbook.ts";

const MANIFEST = "META-INF/manifest.xml";

const countOf = (attribute?: string): number => Math.max(1, Math.floor(Number(attribute)) || 1);

/** Undefined for a formula that has no saved value. */
function cellValue(cell: Attributes, paragraphs: string[]): Value | undefined {
  const shown = paragraphs.join("\n");
  const type = cell["calcext:value-type"] === "error" ? "error" : cell["office:value-type"];
  if (type === "boolean") return truthText(cell["office:boolean-value"] === "true");
  if (type === "date") return (cell["office:date-value"] ?? shown).replace(/T00:00:00$/, "");
  if (type === "time") return cell["office:time-value"]?.replace(/^PT(\d+)H(\d+)M([\d.]+)S$/, "$1:$2:$3") ?? shown;
  const isNumeric = type === "float" || type === "percentage" || type === "currency";
  const number = isNumeric ? Number(cell["office:value"] || Number.NaN) : Number.NaN;
  if (Number.isFinite(number)) return number;
  const text = decodeEntities(cell["office:string-value"]) || shown;
  return cell["table:formula"] && text === "" && type !== "string" && paragraphs.length === 0 ? undefined : text;
}

/** Runs of like cells and rows are written once, with a count. Empty runs cost nothing. */
class ContentReader implements Visitor {
  readonly tabs: Tab[] = [];
  isSpreadsheet = false;
  private readonly hiddenStyles = new Set<string | undefined>();
  private style?: string;
  private sheet = new Sheet();
  private filledBefore = 0;
  private row = 0;
  private column = 0;
  private rowRepeats = 1;
  private cell: Attributes = {};
  private paragraphs: string[] = [];
  private isInParagraph = false;
  /** How deep within a comment or a drawing, whose text is not the cell's. */
  private asideDepth = 0;

  open = (name: string, attributes: () => Attributes): void => {
    if (this.asideDepth > 0 || name === "office:annotation" || name.startsWith("draw:")) {
      this.asideDepth++;
    } else if (name === "table:table-cell" || name === "table:covered-table-cell") {
      this.cell = attributes();
      this.paragraphs = [];
    } else if (name === "text:p") {
      this.paragraphs.push("");
      this.isInParagraph = true;
    } else if (name === "text:s") {
      this.text(" ".repeat(Math.min(countOf(attributes()["text:c"]), limits.cellCharacters)));
    } else if (name === "text:tab" || name === "text:line-break") {
      this.text(name === "text:tab" ? "\t" : "\n");
    } else if (name === "table:table-row") {
      this.rowRepeats = countOf(attributes()["table:number-rows-repeated"]);
      this.column = 0;
    } else if (name === "table:table") {
      this.openTable(attributes());
    } else if (name === "style:style") {
      this.style = attributes()["style:name"];
    } else if (name === "style:table-properties") {
      if (attributes()["table:display"] === "false") this.hiddenStyles.add(this.style);
    } else if (name === "office:spreadsheet") {
      this.isSpreadsheet = true;
    }
  };

  close(name: string): void {
    if (this.asideDepth > 0) this.asideDepth--;
    else if (name === "text:p") this.isInParagraph = false;
    else if (name === "table:table-cell" || name === "table:covered-table-cell") this.closeCell();
    else if (name === "table:table-row") this.row += this.rowRepeats;
  }

  text(text: string): void {
    if (!this.isInParagraph || this.asideDepth > 0) return;
    const last = this.paragraphs.length - 1;
    this.paragraphs[last] += text;
    requireCellLength(this.paragraphs[last], this.row + 1);
  }

  private openTable(table: Attributes): void {
    const sheet = new Sheet();
    this.filledBefore += this.sheet.filled;
    [this.sheet, this.row] = [sheet, 0];
    const isHidden = this.hiddenStyles.has(table["table:style-name"]);
    this.tabs.push({ name: decodeEntities(table["table:name"]), isHidden, read: () => sheet });
  }

  private closeCell(): void {
    const { sheet, cell, row, column, rowRepeats } = this;
    const repeats = countOf(cell["table:number-columns-repeated"]);
    this.column += repeats;
    const value = cellValue(cell, this.paragraphs);
    if (value === undefined) sheet.addUncalculated(row, column);
    if (value === undefined || (typeof value === "string" && value.trim() === "")) return;
    requireSheetCells(this.filledBefore + sheet.filled + rowRepeats * repeats);
    for (let i = 0; i < rowRepeats; i++) for (let j = 0; j < repeats; j++) sheet.add(row + i, column + j, value);
    const bottom = row + countOf(cell["table:number-rows-spanned"]) - 1;
    const right = column + countOf(cell["table:number-columns-spanned"]) - 1;
    if (bottom > row || right > column) sheet.merges.push({ top: row, left: column, bottom, right });
  }
}

export async function openOds(parts: Package): Promise<Workbook> {
  if (parts.has(MANIFEST)) {
    await parts.walk(MANIFEST, { open: (name) => name === "manifest:encryption-data" && failLocked() });
  }
  const reader = new ContentReader();
  await parts.walk("content.xml", reader);
  return reader.isSpreadsheet ? { format: "ods", tabs: reader.tabs } : failFormat("OpenDocument");
}
