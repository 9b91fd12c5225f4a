import { useRef, useState } from "preact/hooks";
import { useTranslate } from "../../locale/language.ts";
import { arrowKeys, Highlight, pointerAt, Tooltip } from "./Overlays.tsx";
import { holds } from "./shapes.ts";
import type { Drawing, Frame, PlotSpec, Point } from "./spec.ts";
import { findTarget, nextTarget } from "./targets.ts";
import type { Zoom } from "./zoom.ts";

interface SurfaceProps {
  spec: PlotSpec;
  frame: Frame;
  drawing: Drawing;
  zoom: Zoom;
  size: Point;
  /** The lasso tool is on, so a drag selects even where it could move or turn the picture. */
  selecting: boolean;
  onMoving: (moving: boolean) => void;
}

interface Drag {
  action: "lasso" | "rotate" | "pan";
  last: Point;
  moved: boolean;
}

const isAdding = (event: MouseEvent | KeyboardEvent): boolean => event.shiftKey || event.ctrlKey || event.metaKey;

/** Takes the pointer and the keyboard for a plot. */
export function Surface({ spec, frame, drawing, zoom, size, selecting, onMoving }: SurfaceProps) {
  const t = useTranslate();
  const [current, setCurrent] = useState(-1);
  const [outline, setOutline] = useState<Point[]>([]);
  const drag = useRef<Drag | undefined>(undefined);
  const { targets, onLasso } = drawing;
  const place = targets && current >= 0 && current < targets.count ? targets.place(current) : undefined;

  const targetAt = (at: Point): number => (targets && holds(frame.box, at, 8) ? findTarget(targets, at) : -1);

  function dragAction(event: PointerEvent): Drag["action"] {
    const idle = !spec.onRotate && !zoom.canPan && event.pointerType !== "touch";
    if (onLasso && (selecting || event.shiftKey || idle)) return "lasso";
    return spec.onRotate ? "rotate" : "pan";
  }

  function move(at: Point): void {
    const state = drag.current;
    if (!state) {
      setCurrent(targetAt(at));
      return;
    }
    const from = state.last;
    const [dx, dy] = [at[0] - from[0], at[1] - from[1]];
    if (Math.hypot(dx, dy) < (state.moved && state.action !== "lasso" ? 1 : 5)) return;
    drag.current = { ...state, last: at, moved: true };
    setCurrent(-1);
    onMoving(state.action !== "lasso");
    if (state.action === "lasso") setOutline((points) => [...(points.length ? points : [from]), at]);
    else if (state.action === "rotate") spec.onRotate?.(dx, dy);
    else zoom.pan(frame, dx, dy);
  }

  function endDrag(): void {
    drag.current = undefined;
    setOutline([]);
    onMoving(false);
  }

  function release(at: Point, adding: boolean): void {
    if (drag.current?.moved === false) {
      const target = targetAt(at);
      setCurrent(target);
      if (target >= 0) targets?.activate?.(target, adding);
      else if (!adding) spec.onClear?.();
    } else if (outline.length > 1) onLasso?.([...outline, at], adding);
    endDrag();
  }

  function press(event: KeyboardEvent): void {
    const { key } = event;
    const arrow = arrowKeys[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.shiftKey) {
      if (spec.onRotate) spec.onRotate(20 * arrow[0], 20 * arrow[1]);
      else zoom.pan(frame, -60 * arrow[0], -60 * arrow[1]);
    } else if (arrow && targets)
      setCurrent(nextTarget(targets, frame, place ? current : -1, arrow[0] + arrow[1] > 0 ? 1 : -1));
    else if ((key === "Enter" || key === " ") && place) targets?.activate?.(current, event.shiftKey);
    else if (key === "+" || key === "=") zoom.by(1 / 1.5);
    else if (key === "-") zoom.by(1.5);
    else if (key === "0") zoom.reset();
    else if (key === "Escape") {
      setCurrent(-1);
      spec.onClear?.();
      return;
    } else return;
    event.preventDefault();
  }

  const grabs = !selecting && (spec.onRotate || zoom.canPan);
  return (
    <div
      class="ep-surface"
      role="application"
      aria-roledescription={t("chart", "图表")}
      aria-label={spec.title}
      aria-description={t(
        "Arrow keys read the values, Enter selects, + and − zoom, Shift with arrow keys moves the view.",
        "方向键逐个读取数值，回车键选择，+ 和 − 缩放，Shift 加方向键移动视图。",
      )}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the chart is operated by keyboard, hence its role.
      tabIndex={0}
      data-cursor={place && targets?.activate ? "pointer" : grabs ? "grab" : onLasso && "crosshair"}
      data-captures={selecting || zoom.changed ? "" : undefined}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { action: dragAction(event), last: pointerAt(event, event.currentTarget), moved: false };
      }}
      onPointerMove={(event) => move(pointerAt(event, event.currentTarget))}
      onPointerUp={(event) => release(pointerAt(event, event.currentTarget), isAdding(event))}
      onPointerCancel={endDrag}
      onPointerLeave={(event) => event.pointerType !== "touch" && setCurrent(-1)}
      onBlur={() => setCurrent(-1)}
      onKeyDown={press}
      onWheel={(event) => {
        // A plain wheel scrolls the page. A pinch on a trackpad arrives with Ctrl.
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        const [x, y] = pointerAt(event, event.currentTarget);
        zoom.by(Math.exp(Math.max(-30, Math.min(30, event.deltaY)) / 100), [frame.x.invert(x), frame.y.invert(y)]);
      }}
    >
      <svg class="ep-overlay" aria-hidden="true">
        {place && <Highlight place={place} />}
        {outline.length > 1 && <polygon class="ep-lasso" points={outline.join(" ")} />}
      </svg>
      <div role="status">{place && targets && <Tooltip tip={targets.tip(current)} place={place} size={size} />}</div>
    </div>
  );
}
