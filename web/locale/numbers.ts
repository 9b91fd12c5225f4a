// English and Chinese write numbers alike. These are for reading; exports keep every digit.

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const withMinus = (text: string): string => text.replace("-", "−");
const superscript = (power: string): string =>
  power.replace(/./g, (sign) => (sign === "-" ? "⁻" : sign === "+" ? "" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)]));

/** To `digits` significant digits, without trailing zeros: 9.797, −0.012, 98,645, 1.73×10¹³, ∞. NaN is a dash. */
export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const size = Math.abs(value);
  if (size >= 1e7 || (size < 1e-4 && size > 0)) {
    const [mantissa, power] = value.toExponential(digits - 1).split("e");
    return withMinus(`${Number(mantissa)}×10${superscript(power)}`.replace(/^(-?)1×/, "$1"));
  }
  return withMinus(size >= 10 ** Math.max(digits, 4) ? grouped.format(value) : `${Number(value.toPrecision(digits))}`);
}

/** With a fixed number of decimals, so that a column lines up. */
export function formatFixed(value: number, decimals = 2): string {
  if (!(Math.abs(value) < 1e7)) return formatNumber(value);
  return withMinus(value.toFixed(decimals).replace(/^-(?=[0.]*$)/, ""));
}

/** A share from 0 to 1, as 72.8%. */
export function formatPercent(share: number, decimals = 1): string {
  return Number.isNaN(share) ? "–" : `${formatFixed(100 * share, decimals)}%`;
}

/** A count in full, as 17,310,309,456,440, while a double holds it exactly. */
export function formatCount(count: number): string {
  return Math.abs(count) <= Number.MAX_SAFE_INTEGER ? grouped.format(count) : formatNumber(count, 3);
}
