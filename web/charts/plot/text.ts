import { format } from "echarts/core";

/** Fonts that a report's reader is likely to have. Single quotes, because ECharts does not escape SVG attributes. */
export const fontFamily =
  "Arial, Helvetica, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export const textWidth = (text: string, size = 12): number =>
  format.getTextRect(oneLine(text), `${size}px ${fontFamily}`).width;

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);

/**
 * Text that ZRender can take. It caches widths in a plain object, which a name such as "constructor" or "__proto__"
 * would corrupt, so these end in a space of no width.
 */
export function oneLine(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return line in Object.prototype ? `${line}\u200b` : line;
}

/** On one line, shortened in the middle, since names of features often differ only at the end. */
export function fitText(text: string, width: number, size = 12): string {
  const line = oneLine(text);
  if (textWidth(line, size) <= width) return line;
  const letters = [...line];
  for (let half = Math.min(letters.length >> 1, Math.floor(width / 6)); half > 0; half--) {
    const short = `${letters.slice(0, half).join("")}…${letters.slice(-half).join("")}`;
    if (textWidth(short, size) <= width) return short;
  }
  return "…";
}

/** The first few names, and how many more there are. */
export function listNames(all: readonly string[], most = 8): string {
  const names = [...new Set(all)];
  return names.slice(0, most).join(", ") + (names.length > most ? `, … (+${names.length - most})` : "");
}
