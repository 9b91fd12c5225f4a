import { color } from "echarts/core";
import type { Theme } from "./theme.ts";

/** SVG paths within ±1. There are seven, so shape and colour repeat together only after 70 classes. */
const markers = [
  "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z",
  "M0-1L1 .85H-1Z",
  "M-.85-.85H.85V.85H-.85Z",
  "M0-1L1 0L0 1L-1 0Z",
  "M0 1L1-.85H-1Z",
  "M-.36-1H.36V-.36H1V.36H.36V1H-.36V.36H-1V-.36H-.36Z",
  "M0-.5L.5-1L1-.5L.5 0L1 .5L.5 1L0 .5L-.5 1L-1 .5L-.5 0L-1-.5L-.5-1Z",
];

/** Makes the markers look equally heavy. */
const markerScales = [1, 1.15, 0.9, 1.25, 1.15, 1.15, 1.1];

export const distinctStyles = 70;
export const markerPath = (index: number): string => markers[index % markers.length];
export const markerScale = (index: number): number => markerScales[index % markers.length];

/** An index into the palette, or a token's name. */
export type Ink = number | Exclude<keyof Theme, "scheme" | "series">;

export const inkColor = (theme: Theme, ink: Ink): string =>
  typeof ink === "number" ? theme.series[ink % theme.series.length] : theme[ink];

export type RampKind = "quantity" | "signed" | "amount";

/** Evenly spaced stops. "quantity" follows viridis, without the end that would vanish into the background. */
export function rampStops({ scheme, surface, sunken }: Theme, kind: RampKind): string[] {
  const light = scheme === "light";
  if (kind === "quantity") {
    const viridis = ["#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725"];
    return light ? [...viridis.slice(0, -1), "#dcd51c"] : ["#5a5cb0", ...viridis.slice(2)];
  }
  if (kind === "amount") return light ? [surface, "#8dbfe0", "#08589e"] : [surface, "#2a6a9e", "#9ed2f8"];
  return light
    ? ["#1b5fa6", "#86b9dc", "#f8f8f7", "#f0a37c", "#b0301a"]
    : ["#8cc8f5", "#33709f", sunken, "#a8573a", "#ffb08a"];
}

export type Rgb = readonly number[];

/** `count` colours along a ramp. */
export function rampColors(theme: Theme, kind: RampKind, count: number): Rgb[] {
  const stops = rampStops(theme, kind).map((stop) => color.parse(stop));
  return Array.from({ length: count }, (_, i) => color.fastLerp(i / (count - 1), stops));
}

export const cssColor = ([red, green, blue]: Rgb): string => `rgb(${red},${green},${blue})`;

/** Black or white, whichever reads better on a fill. */
export const textOn = (fill: string): string => (color.lum(fill, 0) > 0.52 ? "#10151b" : "#ffffff");
