// What a cell's text means: a number, a missing value, or neither.
import type { Decimal } from "./types.ts";

/** Number() also takes blanks and 0x1F, and a double would not spell back 007 or a 19-digit serial. */
const UNLIKE_A_QUANTITY = /^\s*(?:[+-]?(?:0\d+|\d{16,})\s*$|0[xob]|$)/i;
const ZERO = 48;

const MOST_DIGITS = 6;

/** A short run of digits with no leading 0, or NaN. Counts and pixels are read so in a fraction of the time. */
export function parseCount(text: string): number {
  const { length } = text;
  if (length === 0 || length > MOST_DIGITS || (length > 1 && text.charCodeAt(0) === ZERO)) return Number.NaN;
  let value = 0;
  for (let at = 0; at < length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = 10 * value + digit;
  }
  return value;
}

/** A finite number with no ornament, or NaN. This is the inner loop of reading. */
export function parsePlain(text: string, decimal: Decimal): number {
  if (decimal === "," && text.includes(".")) return Number.NaN;
  const value = Number(decimal === "," ? text.replace(",", ".") : text);
  if (value !== Math.floor(value)) return value;
  const isUsual = text === "0" || (text.charCodeAt(0) > ZERO && value < 1e15);
  return isUsual || (Number.isFinite(value) && !UNLIKE_A_QUANTITY.test(text)) ? value : Number.NaN;
}

/** The count of decimals in a short fraction that ends in 0, such as the code 1.10; else 0. */
export function paddedDecimals(text: string): number {
  if (text.charCodeAt(text.length - 1) > ZERO) return 0;
  return /[.,](\d{1,2}0)\s*$/.exec(text)?.[1].length ?? 0;
}

/** Whether a number is spelled like 4E2, as wells and clones are named and as programs never write it. */
export const isExponentCode = (text: string): boolean => /^\s*\d+e\d+\s*$/i.test(text);

const thousands: Record<Decimal, RegExp> = {
  ".": /^[+-]?[1-9]\d{0,2}([,\s'’])\d{3}(?:\1\d{3})*(?:\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.\s'’])\d{3}(?:\1\d{3})*(?:,\d*)?$/,
};

/** A number in any usual spelling (thousands separators, typographic minus, full-width digits, 1.5D+03), or NaN. */
export function parseNumber(text: string, decimal: Decimal): number {
  const value = parsePlain(text, decimal);
  if (!Number.isNaN(value) || text.length > 400 || !/^\s*[+\-−‐-—－＋]?[.,．]?[\d０-９]/.test(text)) return value;
  let plain = text
    .trim()
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐-—]/g, "-")
    .replace(/(?<=[.,]\d+)d(?=[+-]\d)/i, "e");
  const separator = thousands[decimal].exec(plain)?.[1];
  if (separator) plain = plain.replaceAll(separator, "");
  return parsePlain(/^[+-]?\d+$/.test(plain) ? plain + decimal : plain, decimal);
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
