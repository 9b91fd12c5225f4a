// JSON that loses nothing. What JSON cannot hold goes under a key that starts with "$", and other such keys gain a "$".
import { toList } from "./matrix.ts";
import { holdsNumbers, isList, isObject } from "./shapes.ts";

const SPECIAL_NUMBERS: readonly unknown[] = ["NaN", "Infinity", "-Infinity", "-0"];

/** Plain data as a value for `JSON.stringify`. Every typed array comes back as a Float64Array. */
export function toJsonValue(value: unknown): unknown {
  if (typeof value === "number") {
    if (Object.is(value, -0)) return { $number: "-0" };
    return Number.isFinite(value) ? value : { $number: String(value) };
  }
  if (Array.isArray(value)) return value.map(toJsonValue);
  if (isList(value) && holdsNumbers(value)) return { $float64: toList(value).map(toJsonValue) };
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.replace(/^\$/, "$$$$"), toJsonValue(item)]),
  );
}

/** Undoes `toJsonValue` on the result of `JSON.parse`. Throws a SyntaxError at a malformed "$" key. */
export function fromJsonValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(fromJsonValue);
  if (!isObject(value)) return value;
  if (SPECIAL_NUMBERS.includes(value.$number)) return Number(value.$number);
  const numbers = fromJsonValue(value.$float64);
  if (holdsNumbers(numbers)) return Float64Array.from(numbers);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      if (/^\$(?!\$)/.test(key)) throw new SyntaxError(`Malformed ${key}`);
      return [key.replace(/^\$/, ""), fromJsonValue(item)];
    }),
  );
}
