// A row of cells, as the formats give it to the layout.

export interface Row {
  /** Not yet trimmed. */
  cells: string[];
  /** Where the row starts, from 1. */
  line: number;
}

export const isBlank = ({ cells }: Row): boolean => cells.every((cell) => cell.trim() === "");

export const isComment = ({ cells }: Row): boolean => /^\s*#(?:\s|$)/.test(cells[0]);

/** A line drawn under a header. */
export function isRule({ cells }: Row): boolean {
  const isDrawn = (cell: string) => /^\s*:?[-=_]{3,}:?\s*$/.test(cell);
  return cells.every((cell) => isDrawn(cell) || cell.trim() === "") && cells.some(isDrawn);
}

/** The count of fields up to the last that is not empty. */
export const extentOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== "") + 1;

export const filledCells = (cells: string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** A row as a message quotes it. */
export function quoteRow({ cells }: Row): string {
  return shorten(filledCells(cells.slice(0, 40)).join(" | "));
}

export const shorten = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

/** The count of fields that holds the most cells, so that many short title lines do not outvote the table. */
export function usualWidth(rows: string[][]): number {
  const weights = new Map<number, number>();
  for (const { length } of rows) weights.set(length, (weights.get(length) ?? 0) + Math.min(length, 8));
  let usual = 0;
  for (const [width, weight] of weights) if (weight > (weights.get(usual) ?? 0)) usual = width;
  return usual;
}
