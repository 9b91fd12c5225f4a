// Reads a file whose samples stand in columns.
import { type Notice, notice } from "../../lib/errors.ts";
import { listNames } from "../doubts.ts";
import { requireTableSize } from "../limits.ts";
import { parseNumber } from "../numbers.ts";
import { extentOf, filledCells, type Row } from "../row.ts";
import type { Cells, Decimal, Doubt } from "../types.ts";
import { namesFeatureNote, namesFeatures } from "../vocabulary.ts";
import { failRagged } from "./body.ts";
import { ColumnReader, type Content, type Contents } from "./column-reader.ts";
import { isAxis } from "./header.ts";
import type { Layout } from "./layout.ts";

function readLine(cells: string[], line: number, decimal: Decimal, keepsText = false): Content {
  const reader = new ColumnReader(cells.length, decimal, keepsText);
  for (const cell of cells) reader.add(cell, line);
  const content = reader.finish();
  return content ? { ...content, line } : readLine(cells, line, decimal, true);
}

/** Whether the first field names each row: it is text, or an axis such as wavelengths. */
export function namesRows(sample: Row[], { header, firstLine }: Layout, decimal: Decimal): boolean {
  const firsts = sample.filter(({ line }) => line >= firstLine).map(({ cells }) => parseNumber(cells[0], decimal));
  if (header) return !/^\S*\d$/.test(header.cells[0].trim()) || firsts.some(Number.isNaN) || isAxis(firsts);
  return firsts.some(Number.isNaN) || (firsts.length >= 8 && isAxis(firsts));
}

/** The fields that hold samples. Those at either side that hold text, or are named like "m/z", describe the features. */
function findSamples({ leastWidth, names, profiles }: Layout): [start: number, end: number] {
  const numeric = new Set(profiles.filter(({ isNumeric }) => isNumeric).map(({ position }) => position));
  const isNote = (j: number) =>
    namesFeatureNote(names?.[j] ?? "") || profiles.some(({ position }) => position === j && !numeric.has(j));
  let [start, end] = [1, leastWidth];
  while (start < end && isNote(start)) start++;
  while (start < end && isNote(end - 1)) end--;
  return end - start >= 2 ? [start, end] : [1, leastWidth];
}

/** Each row of the file becomes a column, and the file's header the first of them. */
export function readAcross(
  rows: Iterable<Row>,
  layout: Layout,
  decimal: Decimal,
  header: boolean,
  warnings: Notice[],
): Contents {
  const { leastWidth, names: top } = layout;
  const [start, end] = header ? findSamples(layout) : [0, leastWidth];
  const names: string[] = [];
  const contents: Content[] = [];
  const add = ({ cells, line }: Row) => {
    // A row that describes the samples may have its name right beside them.
    requireTableSize(
      leastWidth,
      names.push(
        cells[0].trim() || (line === layout.header?.line ? "" : (filledCells(cells.slice(0, start)).at(-1) ?? "")),
      ),
    );
    if (extentOf(cells) > leastWidth) failRagged({ cells, line }, leastWidth);
    contents.push(readLine(cells.slice(start, end), line, decimal));
  };
  if (top && layout.header) add({ cells: top, line: layout.header.line });
  for (const row of rows) add(row);
  const notes = Array.from({ length: leastWidth }, (_, j) => j).filter((j) => j > 0 && (j < start || j >= end));
  if (notes.length > 0) {
    const column = listNames(notes.map((j) => top?.[j] || `x${j + 1}`));
    warnings.push(
      notice("feature-notes", '"{column}" describes the features, and was not read as a sample.', { column }),
    );
  }
  return { names: header ? names : undefined, contents, lines: [] };
}

/** Asks if the first column lists features, such as genes or wavelengths. */
export function doubtAcross([first, ...others]: Cells[], lines: number[]): Doubt[] {
  const isList = () => first.levels !== undefined || first.strays || isAxis([...first.values]);
  if (!namesFeatures(first.name) || others.length < 2 || !isList()) return [];
  const question = notice("samples-in-columns", 'The first column is "{column}". Is each sample a row, or a column?', {
    column: first.name,
  });
  const choices = [
    { ...notice("in-rows", "A row"), taken: true, read: { transpose: false } },
    { ...notice("in-columns", "A column"), taken: false, read: { transpose: true } },
  ];
  return [{ ...question, lines: lines.slice(0, 4), choices }];
}
