// A table that draws only the cells in view, so that its size costs nothing.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Picked, pick } from "../../charts/index.ts";
import { sequence } from "../../charts/plot/ranges.ts";
import { t } from "../../locale/index.ts";
import { Action } from "./buttons.tsx";
import { Card } from "./Card.tsx";
import { CellInput, type Editing } from "./CellInput.tsx";
import { canCopy, cellLabel, copySheet, downloadSheet, longestLabel, type Sheet } from "./sheet.ts";

const rowHeight = 30;
const columnWidth = 136;
const shownRows = 12;
/** Up to this many, all rows or columns are drawn. So few columns take their natural widths. */
const few = { rows: 60, columns: 12 };

export interface GridProps {
  sheet: Sheet;
  /** Links the rows to charts. `index` gives the row or column that a row of the sheet stands for. */
  picked?: Picked;
  index?: (row: number) => number;
  /** Rows to emphasise, such as those kept. */
  isMarked?: (row: number) => boolean;
  /** Rows or columns that are left out. */
  isFaint?: (row: number, column: number) => boolean;
  /** Goes under a column's name. */
  control?: (column: number) => ComponentChildren;
  /** Replaces the text of the first column. */
  lead?: (row: number) => ComponentChildren;
  editing?: Editing;
}

export function Grid({ sheet, picked, index = (row) => row, isMarked, isFaint, control, lead, editing }: GridProps) {
  const { rows, columns, title } = sheet;
  const box = useRef<HTMLElement>(null);
  const [[top, left], setCorner] = useState([0, 0]);
  const isWide = columns.length > few.columns;
  const isLong = rows > few.rows;
  const isFixed = isWide || (isLong && control !== undefined);
  // Browsers cap an element's height, so past that the scroll bar moves more than a row for each row's height.
  const height = Math.min(rows * rowHeight, 8e6);
  const scrolled = Math.min(top, Math.max(0, height - shownRows * rowHeight));
  const rowAt = isLong ? (scrolled / (height - shownRows * rowHeight)) * (rows - shownRows) : 0;
  const firstRow = Math.max(0, Math.floor(rowAt) - 6);
  const endRow = isLong ? Math.min(rows, firstRow + shownRows + 14) : rows;
  const above = isLong ? Math.max(0, scrolled - (rowAt - firstRow) * rowHeight) : 0;
  const below = Math.max(0, height - above - (endRow - firstRow) * rowHeight);
  const firstColumn = isWide
    ? Math.max(1, Math.min(Math.floor(left / columnWidth) - 1, columns.length - few.columns))
    : 1;
  const endColumn = isWide
    ? Math.min(columns.length, firstColumn + Math.ceil(innerWidth / columnWidth) + 4)
    : columns.length;
  const shown = sequence(endColumn - firstColumn, firstColumn);
  const [before, after] = [firstColumn - 1, columns.length - endColumn].map((count) => count * columnWidth);
  const chosen = new Set(picked?.value);
  const side = (column: number) =>
    (columns[column].isText ?? typeof columns[column].cell(0) === "string") ? "text" : "";

  const firstPicked = picked?.value[0];
  useLayoutEffect(() => {
    if (firstPicked === undefined || !box.current || box.current.contains(document.activeElement)) return;
    const row = sequence(rows).find((row) => index(row) === firstPicked);
    if (row !== undefined) box.current.scrollTop = (row / rows) * height - 2 * rowHeight;
  }, [firstPicked]);

  // The longest of some cells holds a column's width steady while rows come and go.
  const longest = useMemo(
    () => (isLong && !isFixed ? columns.map((column) => longestLabel(column, rows)) : []),
    [sheet],
  );

  // An open cell scrolls itself into view, but must be drawn first.
  const cursor = editing?.cursor.value;
  useLayoutEffect(() => {
    if (!cursor || !box.current || (cursor.row >= firstRow && cursor.row < endRow && shown.includes(cursor.column)))
      return;
    const share = (cursor.row - 2) / Math.max(1, rows - shownRows);
    box.current.scrollTo((cursor.column - 2) * columnWidth, share * (height - shownRows * rowHeight));
    setCorner([box.current.scrollTop, box.current.scrollLeft]);
  }, [cursor]);

  function cell(row: number, column: number) {
    const text = cellLabel(columns[column], row);
    const place = { row, column };
    const isEditable = editing?.textOf(place) !== undefined;
    const isOpen = isEditable && cursor?.row === row && cursor.column === column;
    const looks = [
      side(column),
      isFaint?.(row, column) && "faint",
      isEditable && "editable",
      editing?.isEdited(place) && "edited",
    ];
    const open = isEditable && !isOpen ? () => (editing.cursor.value = place) : undefined;
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: a button opens the first cell, and keys lead on from there
      <td key={column} class={looks.filter(Boolean).join(" ")} title={text} onClick={open}>
        {isOpen ? (
          <CellInput
            editing={editing}
            place={cursor}
            label={`${columns[column].name}, ${cellLabel(columns[0], row)}`}
          />
        ) : (
          text
        )}
      </td>
    );
  }

  const gap = (width: number) => width > 0 && <td class="gap" style={{ width: `${width}px` }} />;
  return (
    <section
      ref={box}
      class="grid"
      aria-label={title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      style={{ maxHeight: `${(shownRows + (control ? 2.5 : 1.5)) * rowHeight}px` }}
      onScroll={({ currentTarget }) => setCorner([currentTarget.scrollTop, currentTarget.scrollLeft])}
    >
      <table
        class={isFixed ? "fixed" : undefined}
        style={isFixed ? { width: `max(100%, ${columns.length * columnWidth}px)` } : {}}
        aria-rowcount={rows + 1}
        aria-colcount={columns.length}
      >
        <thead>
          <tr>
            {[0, ...shown].map((column) => (
              <>
                <th
                  key={column}
                  scope="col"
                  class={column ? side(column) : "text"}
                  aria-colindex={column + 1}
                  data-longest={longest[column]}
                >
                  <div title={columns[column].name}>{columns[column].name}</div>
                  {control?.(column)}
                </th>
                {column === 0 && gap(before)}
              </>
            ))}
            {gap(after)}
          </tr>
        </thead>
        <tbody>
          {above > 0 && <tr style={{ height: `${above}px` }} />}
          {sequence(endRow - firstRow, firstRow).map((row) => {
            const name = cellLabel(columns[0], row);
            const isPicked = chosen.has(index(row));
            const toggle = () => picked && pick(picked, [index(row)], true);
            return (
              <tr
                key={row}
                aria-rowindex={row + 2}
                class={isPicked ? "picked" : isMarked?.(row) ? "marked" : undefined}
              >
                <th scope="row" class="text" title={name}>
                  {lead?.(row) ??
                    (picked ? (
                      <button type="button" class="plain" aria-pressed={isPicked} onClick={toggle}>
                        {name || "–"}
                      </button>
                    ) : (
                      name
                    ))}
                </th>
                {gap(before)}
                {shown.map((column) => cell(row, column))}
                {gap(after)}
              </tr>
            );
          })}
          {below > 0 && <tr style={{ height: `${below}px` }} />}
        </tbody>
      </table>
    </section>
  );
}

export function SheetTools({ sheet }: { sheet: Sheet }) {
  return (
    <>
      {canCopy(sheet) && (
        <Action
          class="quiet small"
          icon="copy"
          label={t(`Copy: ${sheet.title}`, `复制：${sheet.title}`)}
          run={() => copySheet(sheet)}
        >
          {t("Copy", "复制")}
        </Action>
      )}
      <Action class="quiet small" icon="download" label={`CSV: ${sheet.title}`} run={() => downloadSheet(sheet)}>
        CSV
      </Action>
    </>
  );
}

/** A table in a card of its own, with its exports. */
export function SheetCard({ wide, children, ...grid }: GridProps & { wide?: boolean; children?: ComponentChildren }) {
  return (
    <Card title={grid.sheet.title} tools={<SheetTools sheet={grid.sheet} />} wide={wide}>
      <Grid {...grid} />
      {children}
    </Card>
  );
}
