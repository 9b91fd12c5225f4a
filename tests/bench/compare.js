// Runs the rows, each against its peers and its targets.
import { fork } from "node:child_process";
import { replay } from "./browser.js";
import { measurePeer } from "./peers.js";
import { duration, figure, markdownTable } from "./report.js";
import { rows } from "./rows.js";
import { settings, Unavailable } from "./settings.js";

function measureOurs(row, answers) {
  const timeout = row.timeout ?? 300;
  const options = { timeout: timeout * 1000, serialization: "advanced" };
  const child = fork(new URL("ours.js", import.meta.url), process.argv.slice(2), options);
  child.send({ index: rows.indexOf(row), answers });
  return new Promise((resolve, reject) => {
    child.on("message", resolve);
    child.on("close", () => reject(new Error(child.killed ? `stopped after ${timeout} s` : "our side threw")));
  });
}

const verdict = (isMet) => (isMet ? "met" : "**missed**");

function describeMemory(bytes, { memory }, data) {
  const text = `${Math.round(bytes / 1e6)} MB`;
  const share = bytes / (data?.x?.data ?? data)?.byteLength;
  return memory ? `${text}, ${share.toFixed(1)} × input: ${memory} ${verdict(share <= memory)}` : text;
}

/** Longer rows are not run a second time in Chromium. */
const longestReplay = 30;

async function measure(row) {
  const data = await row.data();
  const peers = [];
  for (const peer of [row.peer ?? []].flat()) peers.push({ name: peer.name, ...(await measurePeer(peer, data)) });
  const answers = peers.map(({ answer }) => answer);
  const { first, seconds, bytes, agrees, calls } = await measureOurs(row, answers);
  if (agrees === false) process.exitCode = 1;
  const inChromium =
    row.target && calls.length > 0 && seconds < longestReplay ? await replay(calls, row.calls) : undefined;
  const warm = [seconds, ...(inChromium ? [inChromium.seconds] : [])];
  const cells = [duration(first), duration(seconds), warm[1] && duration(warm[1]), describeMemory(bytes, row, data)];
  if (peers.length === 0) return cells;
  const [fastest] = peers.sort((a, b) => a.seconds - b.seconds);
  const ratios = warm.map((ours) => fastest.seconds / ours);
  return [
    ...cells,
    `${fastest.name}: ${duration(fastest.seconds)}`,
    ratios.map((ratio) => `${figure(ratio)}×`).join("; "),
    row.target && `${figure(row.target)}× ${verdict(Math.min(...ratios) >= row.target)}`,
    { true: "yes", false: "**no**" }[agrees],
  ];
}

export async function runRows() {
  const headings = [
    "Work",
    "First call",
    "Warm",
    "In Chromium",
    "Peak memory",
    "Peer",
    "Ratio",
    "Target",
    "Same answer",
  ];
  const print = markdownTable(headings);
  for (const row of rows.filter(({ id }) => settings.filter.test(id))) {
    try {
      print([row.name, ...(await measure(row))]);
    } catch (error) {
      const skipped = error instanceof Unavailable;
      if (!skipped) process.exitCode = 1;
      print([row.name, `${skipped ? "Skipped" : "**Failed**"}: ${error.message.split("\n")[0]}`]);
    }
  }
}
