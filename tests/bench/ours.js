// Times our side of one row. A process of its own makes the first call a real first call.
import { once } from "node:events";
import { load } from "eigenpick";
import { rows } from "./rows.js";
import { summarize, time } from "./timing.js";

const [{ index, answers }] = await once(process, "message");
const row = rows[index];
const data = await row.data();
const ep = await load();
globalThis.gc();
const before = process.memoryUsage.rss();
let megabytes;
const { times, answer } = await time(
  () => row.ours(ep, data),
  () => {
    megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  },
  row.calls,
);
const agrees = row.agree && answers.length > 0 ? answers.every((peer) => row.agree(answer, peer, data)) : undefined;
process.send({ ...summarize(times), megabytes, agrees }, () => process.exit());
