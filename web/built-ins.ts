// tsconfig's `lib` stops at ES2022, to keep out the built-ins that the oldest supported browsers lack.
// For `with` and `toSpliced`, see lib/lists.ts.

/** These two are newer, and yet all of those browsers have them. */
interface SearchFromEnd<T> {
  findLast(passes: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(passes: (item: T, index: number) => unknown): number;
}

declare global {
  interface Array<T> extends SearchFromEnd<T> {}
  interface ReadonlyArray<T> extends SearchFromEnd<T> {}
  interface Float64Array extends SearchFromEnd<number> {}
}

// @ts-expect-error: if this compiles, a dependency's types have brought in a newer `lib`, and nothing is kept out.
export type TooNew = number[]["toSorted"];
