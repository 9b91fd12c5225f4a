import type { ComponentChildren } from "preact";
import { rowsOf } from "../../charts/matrices.ts";
import type { MatrixLike } from "../../lib/index.ts";
import { formatNumber } from "../../locale/index.ts";
import { rich } from "./text.tsx";

export interface Quantity {
  /** In the notation of `rich`, such as S_{w}^{−1}. */
  symbol: string;
  value: number | MatrixLike;
}

export const column = (values: ArrayLike<number>): number[][] => Array.from(values, (value) => [value]);

/** 0 for what is only rounding error beside numbers of size `scale`. */
export const cleaned = (value: number, scale: number): number => (Math.abs(value) <= 1e-13 * scale ? 0 : value);

/** A matrix's entries, cleaned against its largest. */
export function entriesOf(matrix: MatrixLike): number[][] {
  const rows = rowsOf(matrix).map((row) => Array.from(row));
  const largest = Math.max(...rows.flat().filter(Number.isFinite).map(Math.abs));
  return rows.map((row) => row.map((value) => cleaned(value, largest)));
}

interface EquationProps extends Quantity {
  format?: (value: number) => string;
  children?: ComponentChildren;
}

export function Equation({ symbol, value, format = formatNumber, children }: EquationProps) {
  return (
    <div class="equation" data-symbol={symbol}>
      <span>{rich(symbol)} =</span>
      {typeof value === "number" ? (
        <span data-value>{format(value)}</span>
      ) : (
        <div class="brackets" tabIndex={entriesOf(value)[0].length > 2 ? 0 : undefined}>
          <table>
            <tbody>
              {entriesOf(value).map((row) => (
                <tr>
                  {row.map((entry) => (
                    <td data-value>{format(entry)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {children}
    </div>
  );
}
