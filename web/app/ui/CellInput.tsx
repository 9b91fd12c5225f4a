import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Place {
  row: number;
  column: number;
}

/** Lets the user type over a grid's cells. */
export interface Editing {
  /** The cell that is open, which the grid keeps in view. */
  cursor: Signal<Place | undefined>;
  /** A cell's text to start from; undefined for one that cannot be edited. */
  textOf(place: Place): string | undefined;
  isEdited(place: Place): boolean;
  onEdit(place: Place, text: string): void;
}

const moves: Record<string, [rows: number, columns: number]> = {
  Enter: [1, 0],
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  Tab: [0, 1],
};

/** What was typed counts once the cell closes in any way but by Escape. */
export function CellInput({ editing, place, label }: { editing: Editing; place: Place; label: string }) {
  const { cursor, textOf } = editing;
  const input = useRef<HTMLInputElement>(null);
  const typed = useRef<string>(undefined);
  const enter = (): void => {
    const text = typed.current;
    typed.current = undefined;
    if (text !== undefined && text !== textOf(place)) editing.onEdit(place, text);
  };
  const close = (): void => {
    enter();
    if (cursor.peek() === place) cursor.value = undefined;
  };
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
    return close;
  }, [place]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, isComposing } = event;
    if (isComposing || !(key === "Escape" || Object.hasOwn(moves, key))) return;
    event.preventDefault();
    if (key === "Escape") typed.current = undefined;
    const [rows, columns] = (moves[key] ?? [0, 0]).map((step) => (shiftKey ? -step : step));
    const next = { row: place.row + rows, column: place.column + columns };
    enter();
    if (key !== "Escape" && textOf(next) !== undefined) cursor.value = next;
    else input.current?.closest<HTMLElement>(".grid")?.focus();
  };
  return (
    <input
      ref={input}
      aria-label={label}
      defaultValue={textOf(place)}
      onInput={({ currentTarget }) => (typed.current = currentTarget.value)}
      onKeyDown={onKeyDown}
      onBlur={close}
    />
  );
}
