// The cells of an Office Open XML workbook (ECMA-376, SpreadsheetML).
import { type NumberReader, numberReader } from "./dates.ts";
import { type Attributes, decodeEntities, type Package, type Visitor } from "./package.ts";
import { Sheet, sharedString, truthText, type Value } from "./sheet.ts";
import type { Workbook } from "./workbook.ts";

/** What every sheet's cells refer to. */
interface Context {
  strings: string[];
  readNumber: NumberReader;
  /** The writer asks for every formula to be calculated on opening. */
  needsCalculation: boolean;
}

const local = (name: string): string => (name.length > 2 ? name.slice(name.indexOf(":") + 1) : name);

const isTrue = (value?: string): boolean => value === "1" || value === "true";

/** The attributes of a part's elements, by their name and their parent's: "sheets/sheet". */
async function listElements(parts: Package, path?: string): Promise<(kind: string) => Attributes[]> {
  const found: [kind: string, attributes: Attributes][] = [];
  const parents: string[] = [];
  const open: Visitor["open"] = (name, attributes) => {
    found.push([`${parents.at(-1)}/${local(name)}`, attributes()]);
    parents.push(local(name));
  };
  if (path) await parts.walk(path, { open, close: () => parents.pop() });
  return (wanted) => found.flatMap(([kind, attributes]) => (kind === wanted ? [attributes] : []));
}

/** Gathers a string's runs, or a value, without the phonetic guides of Japanese. */
class TextCollector {
  private gathered = "";
  private isInside = false;
  private isPhonetic = false;

  mark(name: string, isOpening: boolean): void {
    if (name === "t" || name === "v") this.isInside = isOpening;
    else if (name === "rPh") this.isPhonetic = isOpening;
  }

  text = (text: string): void => {
    if (this.isInside && !this.isPhonetic) this.gathered += text;
  };

  take(): string {
    const { gathered } = this;
    this.gathered = "";
    if (!gathered.includes("_x")) return gathered;
    return gathered.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  }
}

async function readStrings(parts: Package, path?: string): Promise<string[]> {
  const strings: string[] = [];
  const collector = new TextCollector();
  const visitor: Visitor = {
    open: (name) => collector.mark(local(name), true),
    close: (name) => (local(name) === "si" ? strings.push(collector.take()) : collector.mark(local(name), false)),
    text: collector.text,
  };
  if (path) await parts.walk(path, visitor);
  return strings;
}

async function readStyles(parts: Package, path: string | undefined, countsFrom1904: boolean): Promise<NumberReader> {
  const list = await listElements(parts, path);
  const formats = list("cellXfs/xf").map(({ numFmtId }) => Number(numFmtId));
  const codes = new Map(list("numFmts/numFmt").map((code) => [Number(code.numFmtId), decodeEntities(code.formatCode)]));
  return numberReader(formats, codes, countsFrom1904);
}

/** "B7" gives [6, 1]. */
function locate(reference: string): [row: number, column: number] {
  let at = 0;
  let row = 0;
  let column = 0;
  for (; reference.charCodeAt(at) >= 65; at++) column = 26 * column + (reference.charCodeAt(at) & 31);
  for (; at < reference.length; at++) row = 10 * row + reference.charCodeAt(at) - 48;
  return [row - 1, column - 1];
}

function cellValue(text: string, { t: type = "n", s: style }: Attributes, context: Context): Value {
  if (text.trim() === "") return "";
  if (type === "b") return truthText(isTrue(text));
  if (type === "d") return text.replace(/T00:00:00(?:\.0+)?Z?$/, "");
  if (type === "s") return sharedString(context.strings, Number(text));
  const value = type === "n" ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? context.readNumber(value, style ? Number(style) : 0) : text;
}

async function readSheet(parts: Package, path: string, context: Context): Promise<Sheet> {
  const sheet = new Sheet();
  const collector = new TextCollector();
  let [row, column, hasFormula, hasValue, isCalculated] = [-1, -1, false, false, !context.needsCalculation];
  let cell: Attributes = {};
  // A writer that cannot calculate saves 0 for every formula. Such cells wait until a formula has another value.
  const zeros: Parameters<Sheet["add"]>[] = [];

  function closeCell(): void {
    const text = collector.take();
    const value = cellValue(text, cell, context);
    if (!hasFormula) {
      sheet.add(row, column, value);
    } else if (text === "" && !(hasValue && cell.t === "str")) {
      sheet.addUncalculated(row, column);
    } else if (text === "0" && !isCalculated) {
      zeros.push([row, column, value]);
    } else {
      isCalculated = true;
      sheet.add(row, column, value);
    }
  }

  await parts.walk(path, {
    open(qualified, attributes) {
      const name = local(qualified);
      collector.mark(name, true);
      if (name === "c") {
        cell = attributes();
        if (cell.r) [row, column] = locate(cell.r);
        else column++;
        hasFormula = hasValue = false;
      } else if (name === "v") {
        hasValue = true;
      } else if (name === "f") {
        hasFormula = true;
      } else if (name === "row") {
        row = Number(attributes().r ?? row + 2) - 1;
        column = -1;
      } else if (name === "mergeCell") {
        const [from, to = from] = (attributes().ref ?? "").split(":");
        const [[top, left], [bottom, right]] = [locate(from), locate(to)];
        sheet.merges.push({ top, left, bottom, right });
      }
    },
    close: (name) => (local(name) === "c" ? closeCell() : collector.mark(local(name), false)),
    text: collector.text,
  });
  for (const [i, j, zero] of zeros) isCalculated ? sheet.add(i, j, zero) : sheet.addUncalculated(i, j);
  return sheet;
}

export async function openXlsx(parts: Package): Promise<Workbook> {
  const book = await listElements(parts, "xl/workbook.xml");
  const links = (await listElements(parts, "xl/_rels/workbook.xml.rels"))("Relationships/Relationship");
  /** The part of a kind, such as "styles". */
  const pathOf = (kind: string, id?: string): string | undefined => {
    const link = links.find(({ Id, Type }) => Type?.endsWith(`/${kind}`) && (id === undefined || Id === id));
    return link && decodeURI(new URL(decodeEntities(link.Target), "part:/xl/").pathname);
  };
  const usualPath = (kind: string) => [pathOf(kind), `xl/${kind}.xml`].find((path) => path && parts.has(path));
  const context: Context = {
    strings: await readStrings(parts, usualPath("sharedStrings")),
    readNumber: await readStyles(parts, usualPath("styles"), isTrue(book("workbook/workbookPr")[0]?.date1904)),
    needsCalculation: isTrue(book("workbook/calcPr")[0]?.fullCalcOnLoad),
  };
  const tabs = book("sheets/sheet").flatMap((sheet) => {
    const path = pathOf("worksheet", Object.entries(sheet).find(([name]) => name.endsWith(":id"))?.[1] ?? "");
    const isHidden = (sheet.state ?? "visible") !== "visible";
    return path ? [{ name: decodeEntities(sheet.name), isHidden, read: () => readSheet(parts, path, context) }] : [];
  });
  return { format: "xlsx", tabs };
}
