// What lies over the canvas, so that hovering and dragging need no redraw. Positions go through the CSSOM, which a
// content security policy allows.
import { formatNumber } from "../../locale/numbers.ts";
import type { XYProps } from "../props.ts";
import { inkColor } from "../theme/palette.ts";
import { clamp, span } from "./ranges.ts";
import { around, holds } from "./shapes.ts";
import type { Box, Frame, Point, Tip } from "./spec.ts";

export const arrowKeys: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function pointerAt({ clientX, clientY }: MouseEvent, surface: Element): Point {
  const { left, top } = surface.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function Highlight({ place }: { place: Box }) {
  const isPoint = place.width === 0 && place.height === 0;
  const box = isPoint ? around([place.x, place.y], 15, 15) : place;
  return <rect class="ep-highlight" {...box} rx={isPoint ? 8 : 2} />;
}

export function Tooltip({ tip, place, size }: { tip: Tip; place: Box; size: Point }) {
  const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
  const [dx, dy] = [Math.min(place.width / 2, 40) + 10, Math.min(place.height / 2, 14) + 8];
  const style = {
    ...(x < size[0] / 2 ? { left: `${x + dx}px` } : { right: `${size[0] - x + dx}px` }),
    ...(y < size[1] / 2 ? { top: `${y + dy}px` } : { bottom: `${size[1] - y + dy}px` }),
  };
  return (
    <div class="ep-tip" style={style}>
      <strong>{tip.title}</strong>
      {tip.rows.map(([name, value], i) => (
        <div key={i}>
          <span>{name}</span> <span>{value}</span>
        </div>
      ))}
    </div>
  );
}

type HandleProps = NonNullable<XYProps["handles"]>[number] & { frame: Frame };

export function Handle({ name, x, y, color, onMove, frame }: HandleProps) {
  const moveTo = (newX: number, newY: number): void => onMove(clamp(newX, frame.x.range), clamp(newY, frame.y.range));
  const [left, top] = [frame.x(x), frame.y(y)];
  return (
    <button
      type="button"
      class="ep-handle"
      hidden={!holds(frame.box, [left, top], 8)}
      aria-label={`${name} (${formatNumber(x, 3)}, ${formatNumber(y, 3)})`}
      title={name}
      style={{ left: `${left}px`, top: `${top}px`, color: inkColor(frame.theme, color ?? "text") }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        const button = event.currentTarget;
        if (!button.hasPointerCapture(event.pointerId) || !button.parentElement) return;
        const at = pointerAt(event, button.parentElement);
        moveTo(frame.x.invert(at[0]), frame.y.invert(at[1]));
      }}
      onKeyDown={(event) => {
        const direction = arrowKeys[event.key];
        if (!direction) return;
        event.preventDefault();
        const share = event.shiftKey ? 0.1 : 0.02;
        moveTo(x + direction[0] * share * span(frame.x.range), y - direction[1] * share * span(frame.y.range));
      }}
    />
  );
}
