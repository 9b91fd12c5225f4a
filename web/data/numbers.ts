// What a cell's text means: a number, a missing value, or neither.
import { parsePlain } from "./plain-number.ts";
import type { Decimal } from "./types.ts";

const thousands: Record<Decimal, RegExp> = {
  ".": /^[+-]?[1-9]\d{0,2}([,\s'’])\d{3}(?:\1\d{3})*(?:\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.\s'’])\d{3}(?:\1\d{3})*(?:,\d*)?$/,
};

/** A number in any usual spelling (thousands separators, typographic minus, full-width digits, 1.5D+03), or NaN. */
export function parseNumber(text: string, decimal: Decimal): number {
  const mark = decimal.charCodeAt(0);
  const value = parsePlain(text, mark);
  if (!Number.isNaN(value) || text.length > 400 || !/^\s*[+\-−‐-—－＋]?[.,．]?[\d０-９]/.test(text)) return value;
  let plain = text
    .trim()
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐-—]/g, "-")
    .replace(/(?<=[.,]\d+)d(?=[+-]\d)/i, "e");
  const separator = thousands[decimal].exec(plain)?.[1];
  if (separator) plain = plain.replaceAll(separator, "");
  return parsePlain(/^[+-]?\d+$/.test(plain) ? plain + decimal : plain, mark);
}

/** Whether the text is a number with either decimal mark. */
export const isNumber = (text: string): boolean =>
  !Number.isNaN(parseNumber(text, ".")) || !Number.isNaN(parseNumber(text, ","));

const missingMarks = new Set(["", "?", "NA", "N/A", "n/a", "<NA>", "NaN", "nan", "-nan", "NAN", "null", "NULL", "\\N"]);
const spreadsheetError = /^(?:#(?:N\/A|NV|N\/D|[\p{Lu}¡¿]{3,9}(?:\/0)?[!?])|#¡DIV\/0!|Err:\d{3})$/u;

/** Whether trimmed text marks a missing value in any column. */
export const isMissing = (text: string): boolean => missingMarks.has(text) || spreadsheetError.test(text);

/** Marks that are missing among numbers, but may be values among text: "-" beside "+", or "Na" beside "K". */
export const isMissingNumber = (text: string): boolean =>
  isMissing(text) || /^(?:[-–—−－./？]{1,3}|n\.?\/?a\.?|nan|null|none|missing|缺失)$/i.test(text);

/** Whether trimmed text is neither a number nor a missing one. */
export const isWord = (text: string): boolean => !isNumber(text) && !isMissingNumber(text);

/** A number with something around it, such as "12.5 mg", "$3" or "<0.05". */
export interface Reading {
  number: string;
  before: string;
  after: string;
}

export function splitReading(text: string): Reading | undefined {
  const [, before, number, gap, after] =
    /^([<>≤≥~≈$€£¥￥']?)\s?([+\-−]?[\d.,]{0,30}\d)(\s?)([\p{L}%‰°℃$€£¥*'][\p{L}%°/²³·]{0,11})?$/u.exec(text) ?? [];
  if (number === undefined || !isNumber(number)) return undefined;
  // "12b" is a name, where "12 g" and "1.5g" are readings.
  if (after && !gap && /^\d+[a-z]/i.test(text)) return undefined;
  return { number, before, after: after ?? "" };
}
