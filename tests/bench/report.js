export const figure = (value) => String(Number(value.toPrecision(3)));

export const duration = (seconds) => (seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`);

/** Returns a function that prints a row, after the headings if it is the first. */
export function markdownTable(headings) {
  const line = (cells) => `| ${headings.map((_, i) => cells[i] ?? "").join(" | ")} |`;
  let above = `\n${line(headings)}\n${line(headings.map(() => "---"))}\n`;
  return (cells) => {
    console.log(above + line(cells));
    above = "";
  };
}
