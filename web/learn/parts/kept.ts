// What the reader types and sets lasts as long as the tab, through reloads and visits to other pages.
import { type Signal, signal } from "@preact/signals";
import { stored } from "../../ui/storage.ts";

const signals = new Map<string, Signal<unknown>>();

/** The one signal of this name. Its values must be JSON. */
export function kept<T>(name: string, initial: T): Signal<T> {
  // A release that changes a value's shape changes its initial value too, and so starts afresh.
  const key = `${name} ${JSON.stringify(initial)}`;
  if (!signals.has(key)) {
    const saved = stored("sessionStorage", key);
    const state = signal<T>(saved === null ? initial : JSON.parse(saved));
    state.subscribe((value) => stored("sessionStorage", key, JSON.stringify(value)));
    signals.set(key, state);
  }
  return signals.get(key) as Signal<T>;
}

export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const state = kept(name, initial);
  return [state.value, (value) => (state.value = value)];
}
