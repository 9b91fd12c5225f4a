/** Everything is timed alike: after a first call, again until the budget or the count is spent. */
export const repeats = { seconds: 2, most: 200 };

/** The first call's time, and the median of the later ones, if the budget left room for any. */
export function summarize([first, ...warm]) {
  return { first, seconds: warm.sort((a, b) => a - b)[warm.length >> 1] ?? first };
}

export async function time(call, { afterFirst, seconds = repeats.seconds, most = repeats.most } = {}) {
  const times = [];
  let answer;
  for (let spent = 0; spent < seconds && times.length < most; spent += times.at(-1)) {
    const start = performance.now();
    answer = await call();
    times.push((performance.now() - start) / 1000);
    if (times.length === 1) afterFirst?.();
  }
  return { times, answer };
}
