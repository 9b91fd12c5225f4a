// What the reader could not settle, as questions.
import type { ComponentChildren } from "preact";
import { cellText } from "../../data/cells.ts";
import { fileDoubts } from "../../data/roles/review.ts";
import type { Doubt, Table } from "../../data/types.ts";
import { wordForForms } from "../../locale/form-notices.ts";
import { t, wordNotice } from "../../locale/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Purpose } from "../analysis/analysis.ts";
import type { Source } from "../compute/source.ts";
import { answerDoubt } from "./choices.ts";

const most = { rows: 4, columns: 7 };

/** The rows that it names, after one for comparison; or else rows from all through the table. */
function rowsFor({ lines = [] }: Doubt, table: Table): { named: number[]; shown: number[] } {
  const named = lines
    .slice(0, most.rows)
    .flatMap((line) => (table.lines.includes(line) ? table.lines.indexOf(line) : []));
  const count = Math.min(most.rows, table.rows);
  const spread = Array.from({ length: count }, (_, i) =>
    lines.length ? i : Math.floor(((i + 0.5) * table.rows) / count),
  );
  const before = named[0] > 0 && named.length < most.rows ? [named[0] - 1] : [];
  return { named, shown: named.length > 0 ? [...before, ...named].sort((a, b) => a - b) : spread };
}

function Excerpt({ doubt, table }: { doubt: Doubt; table: Table }) {
  const { named, shown } = rowsFor(doubt, table);
  const concerned = new Set(doubt.columns);
  const telling = table.columns.filter(({ name }) => concerned.has(name)).slice(0, most.columns - 1);
  const label = table.columns.filter(({ role }) => role === "label");
  const chosen = new Set(
    [...new Set([...telling, ...label, ...table.columns.slice(0, most.columns)])].slice(0, most.columns),
  );
  const columns = table.columns.filter((column) => chosen.has(column));
  const isMarked = (row: number, name: string): boolean =>
    named.length > 0 ? named.includes(row) && (concerned.size === 0 || concerned.has(name)) : concerned.has(name);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="excerpt" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{table.lines.length > 0 ? t("Line", "文件行号") : t("Row", "行")}</th>
            {columns.map(({ name }) => (
              <th scope="col" title={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              <th scope="row">{table.lines[row] ?? row + 1}</th>
              {columns.map((column) => (
                <td class={isMarked(row, column.name) ? "concerned" : undefined}>{cellText(column, row) ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Files that are read together share their options, so each question is asked once. */
function openDoubts({ tables = [], samples }: Source): { doubt: Doubt; table: Table }[] {
  const all = tables.flatMap((table) => (samples?.doubts ?? fileDoubts(table)).map((doubt) => ({ doubt, table })));
  const keys = all.map(({ doubt }) => JSON.stringify([doubt.reason, doubt.columns]));
  return all.filter((_, at) => keys.indexOf(keys[at]) === at);
}

interface DoubtsProps {
  source: Source;
  /** For attached files. */
  purpose?: Purpose;
  /** Goes under a question. */
  note?: (doubt: Doubt) => ComponentChildren;
}

export function Doubts({ source, purpose, note }: DoubtsProps) {
  const isOneOfMany = purpose !== undefined || (source.tables?.length ?? 0) > 1;
  return openDoubts(source).map(({ doubt, table }, at) => (
    <fieldset key={doubt.message} class="message warning doubt" aria-label={wordForForms(doubt)}>
      <Icon name="question" />
      <p>
        {isOneOfMany && `${table.name}${t(": ", "：")}`}
        {wordForForms(doubt)}
      </p>
      <div class="answers">
        {doubt.choices.map((choice) => (
          <button type="button" onClick={() => answerDoubt(choice, purpose)}>
            {wordNotice(choice)}
            {choice.taken && <small>{t(" (in use)", "（当前采用）")}</small>}
          </button>
        ))}
      </div>
      {note?.(doubt)}
      <details open={at === 0}>
        <summary>{t("The rows concerned", "相关的行")}</summary>
        <Excerpt doubt={doubt} table={table} />
      </details>
    </fieldset>
  ));
}
