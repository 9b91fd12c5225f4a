import { inkColor, markerPath } from "../theme/palette.ts";
import { useTheme } from "../theme/theme.ts";
import type { LegendEntry } from "./spec.ts";

export const longestLegend = 40;

function Swatch({ ink, mark }: LegendEntry) {
  const color = inkColor(useTheme(), ink);
  return (
    <svg viewBox="-7 -7 14 14" aria-hidden="true">
      {typeof mark === "number" && <path d={markerPath(mark, 4.6)} fill={color} />}
      {mark === "ring" && <circle r="4" fill="none" stroke={color} stroke-width="1.5" />}
      {mark === "bar" && <rect x="-5.5" y="-5.5" width="11" height="11" rx="2" fill={color} />}
      {(mark === "line" || mark === "dashed") && (
        <path d="M-7 0H7" stroke={color} stroke-width="2.5" stroke-dasharray={mark === "dashed" ? "4 2" : undefined} />
      )}
    </svg>
  );
}

interface LegendProps {
  entries: readonly LegendEntry[];
  hidden: ReadonlySet<number>;
  onChange: (hidden: ReadonlySet<number>) => void;
}

export function Legend({ entries, hidden, onChange }: LegendProps) {
  const toggle = (index: number): void => {
    const next = new Set(hidden);
    if (!next.delete(index)) next.add(index);
    onChange(next);
  };
  return (
    <ul class="ep-legend">
      {entries.slice(0, longestLegend).map((entry, i) => {
        const content = (
          <>
            <Swatch {...entry} />
            <span>{entry.name}</span>
          </>
        );
        return (
          <li key={i}>
            {entry.fixed ? (
              <div>{content}</div>
            ) : (
              <button type="button" aria-pressed={!hidden.has(i)} onClick={() => toggle(i)}>
                {content}
              </button>
            )}
          </li>
        );
      })}
      {entries.length > longestLegend && (
        <li>
          <div>+{entries.length - longestLegend}</div>
        </li>
      )}
    </ul>
  );
}
