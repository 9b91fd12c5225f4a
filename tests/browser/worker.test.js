import { expect, test } from "vitest";
import { built, openPage, servePage } from "../support/browser.js";

await built("lib");
const url = await servePage("tests/browser/pages/worker");

/** Runs a function in the page, whose script supplies the names that it uses. */
const inPage = async (script, { address = url, ...options } = {}) =>
  (await openPage(address, options)).evaluate(script);

test("the inlined worker has every call of the engine, with the same results and errors", async () => {
  const { remote, local, errors } = await inPage(async () => {
    const data = table(40, 5);
    const run = async (ep) => {
      const model = await ep.lda(data);
      return [
        Object.keys(ep)
          .filter((key) => key !== "close")
          .sort(),
        ep.methods,
        model,
        await ep.transform(model, data),
      ];
    };
    const ep = await connect();
    const refused = [
      ep.pca([
        [1, 2],
        [3, Number.NaN],
      ]),
      ep.pca(data, { component: 1 }),
      ep.score(data, { criterion: () => 1 }),
      connect({ workers: 0 }),
    ];
    return { errors: await Promise.all(refused.map(outcome)), remote: await run(ep), local: await run(await load()) };
  });
  expect(remote).toEqual(local);
  expect(errors).toEqual([
    "missing-value missing-value",
    "invalid-option unknown-option",
    "invalid-option function-in-worker",
    "invalid-option wrong-type",
  ]);
});

test("where blob: workers are forbidden the inlined one is refused clearly, and the file works", async () => {
  const address = await servePage("tests/browser/pages/worker", { policy: "script-src 'self' 'wasm-unsafe-eval'" });
  const script = async () => [
    await outcome(connect()),
    await outcome(connect({ workerUrl: "missing.js" })),
    await outcome((await connect({ workerUrl })).pca(table(9, 2), { onProgress() {} })),
  ];
  const refused = "invalid-option worker-not-started";
  expect(await inPage(script, { address, expectedErrors: [/Content Security Policy/, /missing\.js/] })).toEqual([
    refused,
    refused,
    "resolved",
  ]);
});

test("an abort settles its call at once, and queued calls go on", async () => {
  const outcomes = await inPage(async () => {
    const ep = await connect();
    const [running, queued] = [new AbortController(), new AbortController()];
    const slow = outcome(ep.select(table(200, 80), { search: "exhaustive", count: 10, signal: running.signal }));
    const dropped = outcome(ep.pca(table(9, 2), { signal: queued.signal }));
    const next = outcome(ep.pca(table(9, 2)));
    queued.abort();
    running.abort();
    const nextTask = new Promise((resolve) => setTimeout(resolve, 0, "late"));
    const results = await Promise.all([Promise.race([slow, nextTask]), dropped, next]);
    const cut = outcome(ep.pca(table(9, 2)));
    ep.close();
    return [...results, await cut, await outcome(ep.pca(table(9, 2)))];
  });
  expect(outcomes).toEqual(["AbortError", "AbortError", "resolved", "AbortError", "AbortError"]);
});

test("a stopped search resolves with its best subset so far", async () => {
  const { aborted, declined, score, scores } = await inPage(async () => {
    const ep = await connect();
    const data = table(200, 80);
    const options = { search: "exhaustive", count: 10 };
    const controller = new AbortController();
    const onProgress = () => controller.abort();
    const aborted = await ep.select(data, { ...options, signal: controller.signal, onProgress });
    const declined = await ep.select(data, { ...options, onProgress: () => false });
    const score = await ep.score(data, { features: aborted.features });
    return { aborted, declined, score, scores: await ep.transform(aborted, data.x) };
  });
  for (const result of [aborted, declined]) {
    expect(result).toMatchObject({ kind: "select", stopReason: "stopped", optimal: false, features: { length: 10 } });
  }
  expect(aborted.score).toBeCloseTo(score, 9);
  expect(scores.columns).toBe(10);
});

test("a large table is sent once, and again when a cell changes, even between queued calls", async () => {
  const results = await inPage(async () => {
    const [ep, local] = [await connect(), await load()];
    const { x } = table(5000, 8);
    const rows = Array.from({ length: 5000 }, (_, i) => [...x.data.subarray(8 * i, 8 * i + 8)]);
    const results = [];
    for (const [input, cells] of [
      [x, x.data],
      [rows, rows[4999]],
    ]) {
      seen.tablesSent = 0;
      const options = {};
      const [remote, expected] = [[], []];
      for (const components of [1, 2, 3, 4]) {
        if (components === 3) cells[cells.length - 1] = 1000;
        options.components = components;
        remote.push(ep.pca({ x: input }, options).then((model) => model.eigenvalues));
        expected.push(local.pca(input, options).eigenvalues);
      }
      results.push({ remote: await Promise.all(remote), expected, sent: seen.tablesSent });
    }
    return results;
  });
  for (const { remote, expected, sent } of results) expect({ remote, sent }).toEqual({ remote: expected, sent: 2 });
});

test("an immutable table of several slices arrives whole, once, and stays with its owner", async () => {
  const { remote, expected, sent } = await inPage(async () => {
    const [ep, data] = [await connect({ immutable: true }), table(150_001, 8)];
    const remote = [(await ep.lda(data)).eigenvalues, (await ep.lda(data)).eigenvalues];
    return { remote, expected: (await load()).lda(data).eigenvalues, sent: seen.tablesSent };
  });
  expect({ remote, sent }).toEqual({ remote: [expected, expected], sent: 1 });
});

test("a crashed worker fails its call and is replaced", async () => {
  const outcomes = await inPage(async () => {
    const ep = await connect({ workerUrl: "crashing.js" });
    return Promise.all([outcome(ep.pca("die")), ep.pca("next")]);
  });
  expect(outcomes).toEqual(["too-large worker-crashed", "next"]);
});

test("in a pool, short calls pass a long one", async () => {
  const { first, workers } = await inPage(async () => {
    const ep = await connect({ workers: 2 });
    const slow = ep.select(table(200, 80), { search: "exhaustive", count: 10 }).then(() => "slow");
    const quick = Promise.all([ep.pca(table(9, 2)), ep.pca(table(9, 3))]).then(() => "quick");
    return { first: await Promise.race([slow, quick]), workers: seen.workers.size };
  });
  expect({ first, workers }).toEqual({ first: "quick", workers: 2 });
});

test("a validation spread over a pool equals one in a single engine, and can be stopped", async () => {
  const { spread, single, fractions, outcomes } = await inPage(async () => {
    const [ep, data, fractions] = [await connect({ workers: 3 }), table(90, 6), []];
    const options = { steps: [{ name: "rank", method: "anova", count: 3 }], permutations: 7 };
    const spread = await ep.validate(data, { ...options, onProgress: ({ fraction }) => fractions.push(fraction) });
    const controller = new AbortController();
    const stopped = outcome(ep.validate(data, { ...options, signal: controller.signal }));
    controller.abort();
    const outcomes = [await stopped, await outcome(ep.validate(data, { fold: 3 }))];
    return { spread, single: (await load()).validate(data, options), fractions, outcomes };
  });
  expect(spread).toEqual(single);
  expect(fractions.length).toBeGreaterThan(0);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(outcomes).toEqual(["AbortError", "invalid-option unknown-option"]);
});
