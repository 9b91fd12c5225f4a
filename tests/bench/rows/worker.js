// Large calls through the worker, and the time to stop one.
import { connect } from "eigenpick/worker";
import { simulated, table } from "../tables.js";

const once = (make) => {
  let made;
  return () => (made ??= make());
};

const worker = once(connect);
const inWorker = (name, data, ours) => ({
  name: `Worker: ${name}`,
  data,
  ours: async (_, input) => ours(await worker(), input),
});

/** An abort replaces the worker, so each repeat also waits for a new one to start. */
async function stopAfter50(engine, data) {
  const stop = new AbortController();
  const onProgress = once(() => setTimeout(() => stop.abort(), 50));
  return engine.select(data, { search: "exhaustive", count: 10, signal: stop.signal, onProgress });
}

const project = async (engine, data) => engine.transform(await engine.pca(data, { components: 10 }), data);

export default [
  inWorker(
    "a call on iris",
    () => table("iris"),
    (engine, data) => engine.score(data),
  ),
  ...[2000, 20_000].map((rows) => inWorker(`PCA, ${rows} × 200`, () => simulated({ rows, columns: 200 }), project)),
  inWorker("start, search for 50 ms and stop", () => table("sonar"), stopAfter50),
];
