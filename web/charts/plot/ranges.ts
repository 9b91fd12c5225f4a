import type { Numbers } from "../props.ts";
import type { Range } from "./spec.ts";

export function finiteLimits(lists: readonly Numbers[]): Range {
  let [low, high] = [Infinity, -Infinity];
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (!Number.isFinite(value)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  return [low, high];
}

/** The span of the finite values, never empty. */
export function extent(lists: readonly Numbers[]): Range {
  const [low, high] = finiteLimits(lists);
  if (low > high) return [0, 1];
  if (high - low > 1e-12 * Math.abs(high)) return [low, high];
  const margin = Math.abs(high) / 10 || 1;
  return [low - margin, high + margin];
}

export const span = ([low, high]: Range): number => high - low;
export const middle = ([low, high]: Range): number => (low + high) / 2;
export const clamp = (value: number, [low, high]: Range): number => Math.min(high, Math.max(low, value));

export function padded(range: Range, share = 0.05): Range {
  return [range[0] - share * span(range), range[1] + share * span(range)];
}

/** The range of `count` categories. */
export const bands = (count: number): Range => [-0.5, Math.max(count, 1) - 0.5];

export function sequence(count: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(first + i);
  return numbers;
}

/** Spreads 0, 1, 2, … evenly over [0, 1) with no period, by the golden ratio. */
export const scattered = (index: number): number => (index * 0.618033988749895 + 0.5) % 1;

/** The categories that lie at least partly in a range. */
export function bandsIn([low, high]: Range, count: number): number[] {
  const first = Math.max(0, Math.floor(low + 0.5));
  return sequence(Math.min(count, Math.ceil(high + 0.5)) - first, first);
}

/** The smallest of 1, 2 and 5 times a power of ten that reaches `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
}

export function multiplesIn([low, high]: Range, step: number): number[] {
  const first = Math.ceil(low / step - 1e-9);
  return sequence(Math.floor(high / step + 1e-9) - first + 1, first).map((k) => clamp(k * step, [low, high]));
}

/** Scales `range` about `centre`, then moves it by `shift`, staying within `limits`. */
export function moved(range: Range, limits: Range, factor: number, centre: number, shift = 0): Range {
  const least = Math.max(span(limits) * 1e-5, Math.abs(centre) * 1e-12);
  const length = clamp(span(range) * factor, [least, span(limits)]);
  if (length === span(limits)) return limits;
  const low = clamp(centre - ((centre - range[0]) * length) / span(range) + shift, [limits[0], limits[1] - length]);
  return [low, low + length];
}
