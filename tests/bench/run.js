// Runs the rows and prints a Markdown table. See README.md.
import { fork } from "node:child_process";
import { cpus } from "node:os";
import { measurePeer } from "./peers.js";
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

const figure = (value) => String(Number(value.toPrecision(3)));
const duration = (seconds) => (seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`);

async function measure(row) {
  const data = await row.data();
  const peers = [];
  for (const peer of [row.peer ?? []].flat()) peers.push({ name: peer.name, ...(await measurePeer(peer, data)) });
  const answers = peers.map(({ answer }) => answer);
  const { first, seconds, megabytes, agrees } = await measureOurs(row, answers);
  if (agrees === false) process.exitCode = 1;
  const cells = [duration(first), duration(seconds), `${Math.round(megabytes)} MB`];
  if (peers.length === 0) return cells;
  const [fastest] = peers.sort((a, b) => a.seconds - b.seconds);
  const ratio = fastest.seconds / seconds;
  return [
    ...cells,
    `${fastest.name}: ${duration(fastest.seconds)}`,
    `${figure(ratio)}×`,
    row.target ? `${figure(row.target)}× ${ratio >= row.target ? "met" : "**missed**"}` : "",
    { true: "yes", false: "**no**" }[agrees] ?? "",
  ];
}

const columns = ["Work", "First call", "Warm", "Peak memory", "Peer", "Ratio", "Target", "Same answer"];
const print = (cells) => console.log(`| ${columns.map((_, i) => cells[i] ?? "").join(" | ")} |`);

const chosen = rows.filter(({ id }) => settings.filter.test(id));
if (chosen.length === 0) throw new Error(`No row matches ${settings.filter}.`);
console.log(`${cpus()[0].model}, Node ${process.versions.node}${settings.reusePeers ? ", earlier peer times" : ""}\n`);
print(columns);
print(columns.map(() => "---"));
for (const row of chosen) {
  try {
    print([row.name, ...(await measure(row))]);
  } catch (error) {
    const skipped = error instanceof Unavailable;
    if (!skipped) process.exitCode = 1;
    print([row.name, `${skipped ? "Skipped" : "**Failed**"}: ${error.message.split("\n")[0]}`]);
  }
}
