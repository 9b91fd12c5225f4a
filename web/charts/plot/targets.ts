import type { Picked } from "../props.ts";
import type { Coordinates } from "./marks.ts";
import { holds, spot } from "./shapes.ts";
import type { Frame, Point, Targets, Tip } from "./spec.ts";

/** How near the pointer has to come, in pixels. */
const reach = 16;

export function findTarget(targets: Targets, at: Point): number {
  if (targets.find) return targets.find(at);
  let [nearest, least] = [-1, reach];
  for (let i = 0; i < targets.count; i++) {
    const box = targets.place(i);
    if (!box) continue;
    const dx = Math.max(box.x - at[0], at[0] - box.x - box.width, 0);
    const dy = Math.max(box.y - at[1], at[1] - box.y - box.height, 0);
    const distance = Math.hypot(dx, dy);
    if (distance < least) [nearest, least] = [i, distance];
  }
  return nearest;
}

interface PointActions {
  tip(set: number, index: number): Tip;
  shown?(set: number, index: number): boolean;
  activate?(set: number, index: number, adding: boolean): void;
}

/** The points of several lines or clouds, numbered through. */
export function pointTargets(
  { x, y }: Frame,
  sets: readonly Coordinates[],
  { tip, shown, activate }: PointActions,
): Targets {
  const locate = (target: number): [set: number, index: number] => {
    let [set, index] = [0, target];
    while (index >= sets[set].y.length) index -= sets[set++].y.length;
    return [set, index];
  };
  return {
    count: sets.reduce((count, set) => count + set.y.length, 0),
    place(target) {
      const [set, i] = locate(target);
      return shown?.(set, i) === false ? undefined : spot(x(sets[set].x[i]), y(sets[set].y[i]));
    },
    find([left, top]) {
      let [nearest, least, offset] = [-1, reach * reach, 0];
      sets.forEach((points, set) => {
        for (let i = 0; i < points.y.length; i++) {
          const squared = (x(points.x[i]) - left) ** 2 + (y(points.y[i]) - top) ** 2;
          if (squared <= least && shown?.(set, i) !== false) [nearest, least] = [offset + i, squared];
        }
        offset += points.y.length;
      });
      return nearest;
    },
    tip: (target) => tip(...locate(target)),
    activate: activate && ((target, adding) => activate(...locate(target), adding)),
  };
}

/** The next target in view, going round at the ends; −1 when there is none. */
export function nextTarget(targets: Targets, { box }: Frame, from: number, direction: 1 | -1): number {
  const { count } = targets;
  const start = from < 0 && direction < 0 ? 0 : from;
  for (let step = 1; step <= count; step++) {
    const index = (start + direction * step + count) % count;
    const place = targets.place(index);
    if (place && holds(box, [place.x + place.width / 2, place.y + place.height / 2], 1)) return index;
  }
  return -1;
}

/** The even-odd rule. */
export function encloses(outline: readonly Point[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const [a, b] = [outline[i], outline[j]];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

/** Replaces a selection or adds to it. Adding what is already all there takes it out. */
export function pick(picked: Picked, indices: readonly number[], adding: boolean): void {
  const next = new Set(adding ? picked.peek() : []);
  const removing = indices.every((index) => next.has(index));
  for (const index of indices) {
    if (removing) next.delete(index);
    else next.add(index);
  }
  picked.value = [...next].sort((a, b) => a - b);
}

export const clearing = (picked: Picked | undefined) => (): void => {
  if (picked?.peek().length) picked.value = [];
};
