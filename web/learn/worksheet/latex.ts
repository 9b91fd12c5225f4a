import { entriesOf, type Quantity } from "../parts/Equation.tsx";

const commands: Record<string, string> = {
  "−": "-",
  λ: "\\lambda",
  η: "\\eta",
  ε: "\\varepsilon",
  Σ: "\\Sigma",
  tr: "\\operatorname{tr}",
  "^{T}": "^{\\mathrm{T}}",
};

export function latexNumber(value: number, digits: number): string {
  if (!Number.isFinite(value)) return value > 0 ? "\\infty" : "-\\infty";
  return `${Number(value.toPrecision(digits))}`.replace(/e\+?(.*)/, " \\times 10^{$1}");
}

export function toLatex({ symbol, value }: Quantity, digits: number): string {
  const name = symbol.replace(/[−ληεΣ]|tr|\^\{T\}/g, (piece) => commands[piece]);
  if (typeof value === "number") return `${name} = ${latexNumber(value, digits)}`;
  const rows = entriesOf(value).map((row) => row.map((entry) => latexNumber(entry, digits)).join(" & "));
  return `${name} = \\begin{bmatrix} ${rows.join(" \\\\ ")} \\end{bmatrix}`;
}

export const displayed = (lines: string[]): string => lines.map((line) => `\\[ ${line} \\]`).join("\n");
