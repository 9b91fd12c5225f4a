// tsconfig's `lib` stops at ES2022, to keep out what the oldest supported browsers lack. They do have these two.
// For `with` and `toSpliced`, see lib/lists.ts.
interface SearchFromEnd<T> {
  findLast(passes: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(passes: (item: T, index: number) => unknown): number;
}

interface Array<T> extends SearchFromEnd<T> {}
interface ReadonlyArray<T> extends SearchFromEnd<T> {}
