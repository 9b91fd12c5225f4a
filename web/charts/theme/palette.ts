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

export const markerPath = (index: number): string => markers[index % markers.length];

export const seriesColor = ({ series }: Theme, index: number): string => series[index % series.length];
