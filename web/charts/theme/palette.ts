import { color } from "echarts/core";
import { type Theme, themes } from "./theme.ts";

/** Outlines as x, y pairs, sized to look as heavy as the circle of radius 1, which comes first. */
const outlines = [
  "0 -1.15, 1.15 1, -1.15 1",
  "-0.9 -0.9, 0.9 -0.9, 0.9 0.9, -0.9 0.9",
  "0 -1.25, 1.25 0, 0 1.25, -1.25 0",
  "0 1.15, 1.15 -1, -1.15 -1",
  "-0.4 -1.15, 0.4 -1.15, 0.4 -0.4, 1.15 -0.4, 1.15 0.4, 0.4 0.4, 0.4 1.15, -0.4 1.15, -0.4 0.4, -1.15 0.4, -1.15 -0.4, -0.4 -0.4",
  "0 -0.55, 0.55 -1.1, 1.1 -0.55, 0.55 0, 1.1 0.55, 0.55 1.1, 0 0.55, -0.55 1.1, -1.1 0.55, -0.55 0, -1.1 -0.55, -0.55 -1.1",
].map((outline) => outline.split(", ").map((corner) => corner.split(" ").map(Number)));
const markers = [undefined, ...outlines];

export const distinctColors = themes.light.series.length;
/** The two counts share no factor, so a pair of colour and marker repeats only after all have been used. */
export const distinctStyles = distinctColors * markers.length;

/** A marker as an SVG path. */
export function markerPath(index: number, radius: number, x = 0, y = 0): string {
  const at = (dx: number, dy: number): string => `${(x + dx * radius).toFixed(2)} ${(y + dy * radius).toFixed(2)}`;
  const corners = markers[index % markers.length];
  if (corners) return `M${corners.map(([dx, dy]) => at(dx, dy)).join("L")}Z`;
  const arc = `A${radius} ${radius} 0 1 0 `;
  return `M${at(-1, 0)}${arc}${at(1, 0)}${arc}${at(-1, 0)}Z`;
}

/** A marker's width, as a multiple of the circle's. */
export const markerWidth = (index: number): number =>
  Math.max(...(markers[index % markers.length] ?? [[1]]).map(([x]) => x));

/** An index into the palette, or a token's name. */
export type Ink = number | Exclude<keyof Theme, "scheme" | "series">;

export const inkColor = (theme: Theme, ink: Ink): string =>
  typeof ink === "number" ? theme.series[ink % theme.series.length] : theme[ink];

export type RampKind = "quantity" | "signed" | "amount";

/** Evenly spaced stops. "quantity" follows viridis, without the end that would vanish into the background. */
function rampStops({ scheme, surface, sunken }: Theme, kind: RampKind): string[] {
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
