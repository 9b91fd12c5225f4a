import { useMemo, useState } from "preact/hooks";
import { middle, moved, span } from "./ranges.ts";
import type { Axis, Frame, PlotSpec, Point, Range, View } from "./spec.ts";

export interface Zoom {
  view: View;
  changed: boolean;
  /** Part of the chart is out of view. */
  canPan: boolean;
  /** Multiplies the ranges in view, about a point in the data's units. */
  by(factor: number, centre?: Point): void;
  pan(frame: Frame, dx: number, dy: number): void;
  reset(): void;
}

/** State that goes back to `initial` whenever `key` changes. */
export function useKeyedState<T>(key: string, initial: T): [T, (update: (value: T) => T) => void] {
  const [state, setState] = useState({ key, value: initial });
  if (state.key !== key) Object.assign(state, { key, value: initial });
  return [state.value, (update) => setState((old) => ({ key, value: update(old.value) }))];
}

export function useZoom({ x, y }: PlotSpec): Zoom {
  const key = [x.range, x.start, y.range, y.start].join();
  const home = useMemo(() => ({ x: x.start ?? x.range, y: y.start ?? y.range }), [key]);
  const [view, update] = useKeyedState<View>(key, home);

  const along = (axis: Axis, range: Range, factor: number, centre: number, shift = 0): Range => {
    const tooFew = (axis.category || axis.integer) && factor < 1 && span(range) * factor < 2;
    return axis.fixed || tooFew ? range : moved(range, axis.range, factor, centre, shift);
  };
  // A list that opens on its first entries keeps them in view.
  const anchor = (axis: Axis, range: Range): number =>
    axis.start && range[0] === axis.range[0] ? range[0] : middle(range);
  return {
    view,
    changed: `${view.x},${view.y}` !== `${home.x},${home.y}`,
    canPan: span(view.x) < span(x.range) || span(view.y) < span(y.range),
    by: (factor, centre) =>
      update((old) => ({
        x: along(x, old.x, factor, centre?.[0] ?? anchor(x, old.x)),
        y: along(y, old.y, factor, centre?.[1] ?? anchor(y, old.y)),
      })),
    pan: (frame, dx, dy) =>
      update((old) => ({
        x: along(x, old.x, 1, old.x[0], frame.x.invert(0) - frame.x.invert(dx)),
        y: along(y, old.y, 1, old.y[0], frame.y.invert(0) - frame.y.invert(dy)),
      })),
    reset: () => update(() => home),
  };
}
