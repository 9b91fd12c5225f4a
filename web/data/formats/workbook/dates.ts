// Excel stores a date as a count of days, and only the cell's number format tells it from a quantity.
import type { Value } from "./sheet.ts";

/** The built-in formats of dates and times, with those of East Asia. */
const isDateId = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

/** Outside literals and brackets, it has a part of a date and no place for a digit but those of split seconds. */
function isDateCode(code: string): boolean {
  const bare = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|(?<=s)[.,]0+|general|standard/gi, "");
  return /[ymdhs]/i.test(bare) && !/[0#?]/.test(bare);
}

export type NumberReader = (value: number, style: number) => Value;

/** `formats` has each style's number format, and `codes` the formats that the workbook defines. */
export function numberReader(formats: number[], codes: Map<number, string>, countsFrom1904: boolean): NumberReader {
  const isDate = formats.map((id) => (codes.has(id) ? isDateCode(codes.get(id) as string) : isDateId(id)));
  const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (value, style) => {
    const date = isDate[style] && new Date(epoch + Math.round(value * 864e5)).toJSON();
    return date ? date.replace(/(?:T00:00:00)?(?:\.000)?Z$/, "") : value;
  };
}
