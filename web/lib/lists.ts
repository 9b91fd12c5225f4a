// Edited copies of a list. Chrome 109 lacks the built-ins `with` and `toSpliced`.

export const replaced = <T>(list: readonly T[], at: number, item: T): T[] => spliced(list, at, 1, item);

export function spliced<T>(list: readonly T[], at: number, count: number, ...items: T[]): T[] {
  const copy = [...list];
  copy.splice(at, count, ...items);
  return copy;
}
