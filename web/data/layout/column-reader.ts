// Collects one column's cells, and then decides whether it holds numbers or text.
import { sortLabels } from "../../lib/labels.ts";
import { requireCellLength } from "../limits.ts";
import {
  isExponentCode,
  isMissing,
  isMissingNumber,
  paddedDecimals,
  parseCount,
  parseNumber,
  parsePlain,
  splitReading,
} from "../numbers.ts";
import type { Cells, Decimal } from "../types.ts";

/** A distinct cell that is not a plain number. */
interface Word {
  text: string;
  count: number;
  /** NaN unless it is a number whose spelling matters. */
  value: number;
}

/** The rows in which each mark of a missing value, such as "NA", stands in a column of text. */
export type Marks = Map<string, number[]>;

export type Content = Omit<Cells, "name" | "named"> & { marks?: Marks };

export interface Contents {
  names?: string[];
  contents: Content[];
  lines: number[];
}

/** More distinct numbers than this are measurements, not codes. */
const FEW_CODES = 10;
/** Below this, a double spells back three decimals. */
const LARGEST_CODE = 1e12;
/** The first so many words show a column's unit. */
const PROBES = 16;
/** The share of a column's words that must be readings, for the others to be strays. */
const MOST = 0.8;

/** Also undoes the apostrophe that keeps a spreadsheet from running text as a formula. */
export function tidyText(raw: string): string {
  return raw
    .replace(/[\u200b\ufeff\0]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .trim()
    .replace(/^'\s*(?=[\s']*[=+\-@＝＋－＠])/, "")
    .normalize();
}

function looksMeasured(values: Iterable<number>): boolean {
  const seen = new Set<number>();
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || seen.add(value).size > FEW_CODES) return true;
  }
  return false;
}

const total = (words: Word[]): number => words.reduce((sum, { count }) => sum + count, 0);

export class ColumnReader {
  private values: Float64Array;
  /** For each row, 1 + the index of its word; 0 for a plain number or a missing value. */
  private codes?: Int32Array;
  private decimals?: Uint8Array;
  private codeOf?: Map<string, number>;
  private readonly words: Word[] = [];
  private marks?: Marks;
  private rows = 0;
  private wordRows = 0;
  private missing = 0;
  private readonly decimal: Decimal;
  private readonly keepsText: boolean;

  /** With `keepsText`, numbers are words too. */
  constructor(capacity: number, decimal: Decimal, keepsText = false) {
    this.values = new Float64Array(capacity);
    this.decimal = decimal;
    this.keepsText = keepsText;
  }

  add(raw: string, line: number): void {
    if (this.rows === this.values.length) this.grow();
    const count = parseCount(raw);
    if (count >= 0 && !this.keepsText) {
      this.values[this.rows++] = count;
      return;
    }
    const value = this.keepsText ? Number.NaN : parsePlain(raw, this.decimal);
    // 1E2 and 10E1 may be two codes.
    const mayBeCode = value >= 10 && Number.isInteger(value / 10) && isExponentCode(raw);
    const isPlain = !Number.isNaN(value) && !mayBeCode;
    this.values[this.rows] = isPlain ? value : this.addOther(raw, line);
    const decimals = Math.abs(value) < LARGEST_CODE && !Number.isInteger(value) ? paddedDecimals(raw) : 0;
    if (decimals > 0) {
      this.decimals ??= new Uint8Array(this.values.length);
      this.decimals[this.rows] = decimals;
    }
    this.rows++;
  }

  private grow(): void {
    const { values, codes, decimals } = this;
    this.values = new Float64Array(Math.ceil(1.5 * this.rows) + 8);
    this.values.set(values);
    this.codes &&= new Int32Array(this.values.length);
    this.codes?.set(codes ?? []);
    this.decimals &&= new Uint8Array(this.values.length);
    this.decimals?.set(decimals ?? []);
  }

  private addOther(raw: string, line: number): number {
    let code = raw === "" ? 0 : this.codeOf?.get(raw);
    if (code === undefined) {
      requireCellLength(raw, line);
      const text = tidyText(raw);
      const value = this.keepsText ? Number.NaN : parseNumber(text, this.decimal);
      if (!Number.isNaN(value) && !/^[+-]?(?:0\d+|\d{16,})$/.test(text) && !isExponentCode(text)) return value;
      code = isMissing(text) ? 0 : this.words.push({ text, count: 0, value });
      this.codeOf ??= new Map();
      this.codeOf.set(raw, code);
    }
    if (code === 0) {
      if (raw !== "" && this.wordRows + this.missing === this.rows) this.noteMark(raw.trim());
      this.missing++;
      return Number.NaN;
    }
    this.codes ??= new Int32Array(this.values.length);
    this.codes[this.rows] = code;
    this.words[code - 1].count++;
    this.wordRows++;
    return this.words[code - 1].value;
  }

  private noteMark(mark: string): void {
    this.marks ??= new Map();
    if (mark && !this.marks.get(mark)?.push(this.rows)) this.marks.set(mark, [this.rows]);
  }

  /** Nothing if the column is text with numbers among it, whose spelling is lost: read it again with `keepsText`. */
  finish(): Content | undefined {
    const isTight = this.rows > 0.85 * this.values.length;
    const values = isTight ? this.values.subarray(0, this.rows) : this.values.slice(0, this.rows);
    const padding = this.decimals && { decimals: this.decimals.subarray(0, this.rows) };
    if (!this.codes) return { values, missing: this.missing, ...padding };
    if (!this.keepsText && (this.readUnits() || this.holdsNumbers(values))) {
      return { ...this.asNumbers(values, this.codes), ...padding };
    }
    return this.wordRows + this.missing === this.rows ? this.asText(values, this.codes) : undefined;
  }

  private get texts(): Word[] {
    return this.words.filter(({ text, value }) => Number.isNaN(value) && !isMissingNumber(text));
  }

  /** A few distinct readings, such as doses, are levels. */
  private areMany(words: Word[]): boolean {
    return words.length > FEW_CODES || 2 * words.length > total(words);
  }

  /** Reads cells such as "12.5 mg" as numbers, if most have the same unit. The others are strays. */
  private readUnits(): boolean {
    if (this.wordRows + this.missing < this.rows) return false;
    const { texts } = this;
    const unitOf = ({ text }: Word) => {
      const reading = splitReading(text);
      return reading && !/[<>≤≥]/.test(reading.before) ? `${reading.before} ${reading.after}` : undefined;
    };
    const units = texts.slice(0, PROBES).map(unitOf);
    const uses = (unit?: string) => units.filter((other) => unit && other === unit).length;
    const unit = units.reduce((usual, other) => (uses(other) > uses(usual) ? other : usual), undefined);
    if (!unit) return false;
    const alike = texts.filter((word) => unitOf(word) === unit);
    if (total(alike) < MOST * total(texts) || !this.areMany(alike)) return false;
    const numbers = alike.map(({ text }) => parseNumber(splitReading(text)?.number ?? "", this.decimal));
    if (numbers.some(Number.isNaN)) return false;
    for (const [i, word] of alike.entries()) word.value = numbers[i];
    return true;
  }

  /** Whether the words are strays among numbers, and not the levels of a category. */
  private holdsNumbers(values: Float64Array): boolean {
    const { texts } = this;
    const words = total(texts);
    const numbers = this.rows - this.missing - total(this.words.filter(({ value }) => Number.isNaN(value)));
    if (numbers > 0 && words <= Math.max(Math.min(1, numbers - 1), numbers / 20)) return true;
    const mayBeReadings = texts.slice(0, PROBES).some(({ text }) => splitReading(text));
    const readings = mayBeReadings ? texts.filter(({ text }) => splitReading(text)) : [];
    const areReadings = readings.length > 0 && total(readings) >= MOST * words;
    if (areReadings && this.areMany(readings)) return true;
    return looksMeasured(values) && (areReadings || numbers >= words || (numbers > texts.length && texts.length <= 5));
  }

  private asNumbers(values: Float64Array, codes: Int32Array): Content {
    const isGap = this.words.map(({ text }) => isMissingNumber(text));
    const written: Record<number, string> = {};
    const strays: number[] = [];
    let { missing } = this;
    for (let row = 0; row < values.length; row++) {
      if (codes[row] === 0) continue;
      const { text, value } = this.words[codes[row] - 1];
      values[row] = value;
      if (isGap[codes[row] - 1]) {
        missing++;
        continue;
      }
      written[row] = text;
      if (Number.isNaN(value)) strays.push(row);
    }
    return { values, missing, written, ...(strays.length > 0 && { strays }) };
  }

  private asText(values: Float64Array, codes: Int32Array): Content {
    const levels = sortLabels(new Set(this.words.map(({ text }) => text)));
    const places = new Map(levels.map((level, place) => [level, place]));
    const placeOf = [Number.NaN, ...this.words.map(({ text }) => places.get(text) as number)];
    for (let row = 0; row < values.length; row++) values[row] = placeOf[codes[row]];
    return { values, levels, missing: this.missing, ...(this.marks && { marks: this.marks }) };
  }
}
