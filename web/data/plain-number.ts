// The inner loop of reading. It gives what Number() gives, and leaves to Number() only the rare hard cases.

const powersOfTen = Float64Array.from({ length: 23 }, (_, k) => Number(`1e${k}`));
const SPACE = 32;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const NINE = 57;
const LOWER_E = 101;
/** A whole number below this is still exact with one more digit. */
const EXACT_BEFORE_DIGIT = 9e14;
const MOST_EXTRA_DIGITS = 6;

/** What rounding took from the product a × b, by Dekker's splitting of each into two halves. */
function productError(a: number, b: number): number {
  const splitA = 134217729 * a;
  const splitB = 134217729 * b;
  const highA = splitA - (splitA - a);
  const highB = splitB - (splitB - b);
  return highA * highB - a * b + highA * (b - highB) + (a - highA) * highB + (a - highA) * (b - highB);
}

/** The double nearest to (head × shift + tail) / divisor, all four being exact; NaN if that is too close to call. */
function divideLong(head: number, shift: number, tail: number, divisor: number): number {
  const dividend = head * shift;
  const quotient = dividend / divisor;
  const remainder =
    dividend - quotient * divisor - productError(quotient, divisor) + (productError(head, shift) + tail);
  const correction = remainder / divisor;
  const value = quotient + correction * (1 + 1e-9);
  return value === quotient + correction * (1 - 1e-9) ? value : Number.NaN;
}

function parseExponent(text: string, start: number, end: number): number {
  const sign = text.charCodeAt(start);
  let at = sign === MINUS || sign === PLUS ? start + 1 : start;
  let exponent = at < end ? 0 : Number.NaN;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code < ZERO || code > NINE) return Number.NaN;
    exponent = exponent * 10 + (code - ZERO);
  }
  return sign === MINUS ? -exponent : exponent;
}

/**
 * A finite number with no ornament, or NaN. `mark` is the code of the decimal mark.
 * Whole numbers that a double would not spell back, such as 007 or a 19-digit serial, give NaN too.
 */
export function parsePlain(text: string, mark: number): number {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  if (start === end) return Number.NaN;
  const sign = text.charCodeAt(start);
  if (sign === MINUS || sign === PLUS) start++;

  // The digits are `head`, followed by the `extra` digits of `tail`.
  let head = 0;
  let tail = 0;
  let extra = 0;
  let markAt = -1;
  let at = start;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code < ZERO || code > NINE) {
      if (code !== mark || markAt >= 0) break;
      markAt = at;
    } else if (head < EXACT_BEFORE_DIGIT) {
      head = head * 10 + (code - ZERO);
    } else {
      tail = tail * 10 + (code - ZERO);
      extra++;
    }
  }
  if (at - start === (markAt < 0 ? 0 : 1)) return Number.NaN;
  let decimals = markAt < 0 ? 0 : at - markAt - 1;
  if (at < end) {
    decimals -= (text.charCodeAt(at) | 32) === LOWER_E ? parseExponent(text, at + 1, end) : Number.NaN;
    if (Number.isNaN(decimals)) return Number.NaN;
  } else if (markAt < 0 && (extra > 0 || (end - start > 1 && text.charCodeAt(start) === ZERO))) {
    return Number.NaN;
  }

  if (decimals >= 0 && decimals < powersOfTen.length && extra <= MOST_EXTRA_DIGITS) {
    // With both operands exact, one division rounds correctly.
    const divisor = powersOfTen[decimals];
    const value = extra === 0 ? head / divisor : divideLong(head, powersOfTen[extra], tail, divisor);
    if (!Number.isNaN(value)) return sign === MINUS ? -value : value;
  }
  const value = Number(text.replace(",", "."));
  return Number.isFinite(value) ? value : Number.NaN;
}
