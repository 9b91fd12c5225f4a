import type { ComponentChildren } from "preact";
import { formatNumber } from "../../locale/index.ts";
import { cleaned } from "./Equation.tsx";
import { rich } from "./text.tsx";

interface ResultsProps {
  caption: string;
  head: readonly string[];
  /** The first cell names its row. */
  rows: readonly (readonly ComponentChildren[])[];
  /** The row to highlight. */
  marked?: number;
  /** The column that holds words, and so starts at the left. */
  words?: number;
}

function cell(content: ComponentChildren): ComponentChildren {
  if (typeof content === "number") return formatNumber(cleaned(content, 1));
  return typeof content === "string" ? rich(content) : content;
}

export function Results({ caption, head, rows, marked, words }: ResultsProps) {
  const look = (column: number) => (column === words ? "words" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that can scroll must be reachable by keyboard
    <div class="ep-table results" tabIndex={0}>
      <table>
        <caption>{rich(caption)}</caption>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th scope="col" class={look(column)}>
                {rich(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr data-kept={row === marked || undefined}>
              <th scope="row">{cell(name)}</th>
              {cells.map((content, at) => (
                <td class={look(at + 1)}>{cell(content)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
