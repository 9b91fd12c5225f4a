// Times our side of one row. A process of its own makes the first call a real first call.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { load } from "eigenpick";
import { rows } from "./rows.js";
import { summarize, time } from "./timing.js";

/** On Linux, `maxRSS` starts at the parent's size. */
function peakBytes() {
  if (process.platform !== "linux") return 1024 * process.resourceUsage().maxRSS;
  return 1024 * readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1];
}

const [{ index, answers }] = await once(process, "message");
const row = rows[index];
const data = await row.data();
const ep = await load();

// The engine's calls in the first run are noted, so that Chromium can make the same ones.
const calls = [];
let bytes;
const noting = new Proxy(ep, {
  get:
    (_, name) =>
    (...parameters) => {
      calls.push([name, parameters]);
      return ep[name](...parameters);
    },
});

globalThis.gc();
const before = process.memoryUsage.rss();
const afterFirst = () => {
  bytes = peakBytes() - before;
};
const { times, answer } = await time(() => row.ours(bytes === undefined ? noting : ep, data), {
  afterFirst,
  most: row.calls,
});
const agrees = row.agree && answers.length > 0 ? answers.every((peer) => row.agree(answer, peer, data, ep)) : undefined;
process.send({ ...summarize(times), bytes, agrees, calls }, () => process.exit());
