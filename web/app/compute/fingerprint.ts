import type { Data } from "../files/samples.ts";

/**
 * Tells one dataset from another in 64 bits, by two lanes of multiply and shift. Analysis files hold its values, so it
 * must never change. `crypto.subtle` would not serve, since pages served over plain HTTP lack it.
 */
export function fingerprintOf({ x, schema, labels, target, groups }: Data, numbers = [x]): string {
  let [a, b] = [1, 2];
  const add = (word: number): void => {
    a = Math.imul(a ^ (a >>> 15) ^ word, 0x9e3779b1);
    b = Math.imul(b ^ (b >>> 13) ^ word, 0x85ebca6b);
  };
  for (const { data } of numbers) {
    const words = new Int32Array(data.buffer, data.byteOffset, 2 * data.length);
    // Browsers give NaN different bits.
    for (let i = 0; i < words.length; i++) add(Number.isNaN(data[i >> 1]) ? -1 : words[i]);
  }
  const columns = schema.map(({ name, levels, group }) => [name, levels, group]);
  const text = JSON.stringify([columns, ...[labels, target, groups].map((list) => Array.from<unknown>(list ?? []))]);
  for (let i = 0; i < text.length; i++) add(text.charCodeAt(i));
  return `${a >>> 0}-${b >>> 0}`;
}
