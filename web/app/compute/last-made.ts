const made = new WeakMap<object, Map<string, { key: string; value: unknown }>>();

/** Quick work that is done on the page, and gives the same object while `key`, which is JSON, stays the same. */
export function lastMade<T>(input: object, name: string, key: unknown, make: () => T): T {
  const known = made.get(input) ?? new Map();
  made.set(input, known);
  const text = JSON.stringify(key);
  if (known.get(name)?.key !== text) known.set(name, { key: text, value: make() });
  return known.get(name).value;
}
