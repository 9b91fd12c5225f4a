import { rowOf } from "../matrices.ts";
import { clamp, sequence } from "../plot/ranges.ts";
import { around, arrow, holds, label, layer, overlap, type Shape } from "../plot/shapes.ts";
import type { Box, Frame, Point, Range, Series } from "../plot/spec.ts";
import { fitText, textWidth } from "../plot/text.ts";
import type { ScoresProps } from "../props.ts";
import { type Camera, projectPoint } from "./camera.ts";

export interface Arrow {
  name: string;
  /** The feature's weights, times a factor common to all arrows. */
  end: number[];
}

const mostArrows = 13;

/** The features with the largest weights on the axes, stretched as far as the ranges allow. */
export function longestArrows(
  { axes, names }: NonNullable<ScoresProps["loadings"]>,
  shown: readonly number[],
  ranges: Range[],
): Arrow[] {
  const rows = shown.map((axis) => rowOf(axes, axis));
  const weights = (j: number): number[] => rows.map((row) => row[j]);
  const lengths = names.map((_, j) => Math.hypot(...weights(j)));
  const chosen = sequence(names.length)
    .filter((j) => lengths[j] > 0)
    .sort((a, b) => lengths[b] - lengths[a])
    .slice(0, mostArrows);
  const limits = chosen.flatMap((j) => weights(j).map((weight, k) => Math.abs(ranges[k][weight > 0 ? 1 : 0] / weight)));
  const stretch = 0.85 * Math.min(...limits);
  return chosen.map((j) => ({ name: names[j], end: weights(j).map((weight) => weight * stretch) }));
}

export function biplot({ x, y, box, theme }: Frame, camera: Camera, arrows: Arrow[]): Series {
  const pixel = (scores: number[]): Point => {
    const [across, up] = projectPoint(camera, scores);
    return [x(across), y(up)];
  };
  const origin = pixel(camera.centre.map(() => 0));
  const taken: Box[] = [];
  const labels = arrows.flatMap(({ name, end }): Shape[] => {
    const tip = pixel(end);
    if (!holds(box, tip)) return [];
    const text = fitText(name, 140, 11);
    const width = textWidth(text, 11);
    const angle = Math.atan2(tip[1] - origin[1], tip[0] - origin[0]);
    const left = clamp(tip[0] + clamp(2 * Math.cos(angle), [-1, 1]) * (width / 2 + 4), [
      box.x + width / 2,
      box.x + box.width - width / 2,
    ]);
    const places = [0, -4, 4, -8, 8, -12, 12, -16, 16, -20, 20, -24, 24].map(
      (shift): Point => [left, tip[1] + 8 * Math.sin(angle) + shift],
    );
    const place = places.find((at) => !taken.some((other) => overlap(other, around(at, width, 12))));
    if (!place) return [];
    taken.push(around(place, width, 12));
    return [label(text, place, theme.text, { fontSize: 11, halo: theme.surface })];
  });
  return layer([...arrows.flatMap(({ end }) => arrow(origin, pixel(end), theme.muted, 1.1)), ...labels]);
}
