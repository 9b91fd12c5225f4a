// A peer is `{ name, source, time(data) }`. The programs in peers/ time the other languages as timing.js does.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deserialize, serialize } from "node:v8";
import { digest } from "../../scripts/support/digest.js";
import { findProgram, root, run } from "../../scripts/support/run.js";
import { cache, environment } from "../../scripts/support/toolchain.js";
import { settings, Unavailable } from "./settings.js";
import { repeats, summarize, time } from "./timing.js";

export const rEnvironment = () => environment("r", ["r-glmnet", "r-leaps", "r-mlbench", "r-pls", "r-ranger"]);

export function npm(name, packages, prepare) {
  async function modules() {
    const folder = join(cache, `npm-${digest(packages).slice(0, 8)}`);
    const entry = join(folder, "peers.mjs");
    if (!existsSync(entry)) {
      mkdirSync(folder, { recursive: true });
      run("npm", ["install", "--prefix", folder, "--silent", "--no-audit", "--no-fund", ...packages]);
      const imports = packages.map((spec) => `await import("${spec.replace(/(?<=.)@.*/, "")}")`);
      writeFileSync(entry, `export default [${imports}];`);
    }
    return (await import(pathToFileURL(entry))).default;
  }
  return { name, source: String(prepare), time: async (data) => time(await prepare(await modules(), data)) };
}

/** Runs a program from peers/ with the row's code in it, in a folder that holds the data as x.bin and y.txt. */
function foreign(name, code, template, command) {
  function timeProgram(data) {
    const [program, ...args] = command();
    const { x = data, labels, target } = data;
    const [rows, columns] = x.data ? [x.rows, x.columns] : [x.length, x[0].length];
    const folder = mkdtempSync(join(tmpdir(), "eigenpick-peer-"));
    try {
      writeFileSync(join(folder, "x.bin"), x.data ?? Float64Array.from(x.flat()));
      writeFileSync(join(folder, "y.txt"), Array.from(target ?? labels ?? [], (value) => `${value}\n`).join(""));
      const text = readFileSync(new URL(`peers/${template}`, import.meta.url), "utf8");
      const source = text.replace(/(#|\/\/) The row's code\./, () => code);
      writeFileSync(join(folder, template), source);
      // Forcing an OpenBLAS kernel would slow the peer.
      const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env;
      const env = { ...inherited, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
      const facts = [rows, columns, target ? "target" : "labels", repeats.seconds, repeats.most].map(String);
      execFileSync(program, [...args, template, ...facts], { cwd: folder, env, stdio: ["ignore", 2, 2] });
      return JSON.parse(readFileSync(join(folder, "result.json"), "utf8"));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return { name, source: code, time: timeProgram };
}

export const python = (name, code) =>
  foreign(name, code, "peer.py", () => [
    join(environment("python", ["python=3.10", "scikit-learn", "skrebate", "minepy"]), "bin/python"),
  ]);

export const r = (name, code) => foreign(name, code, "peer.R", () => [join(rEnvironment(), "bin/Rscript")]);

/** WEKA_JAR, else Debian's package, unpacked without installing it. */
function wekaJar() {
  if (process.env.WEKA_JAR) return process.env.WEKA_JAR;
  const folder = join(cache, "weka");
  const jar = join(folder, "usr/share/java/weka.jar");
  if (existsSync(jar)) return jar;
  if (!findProgram("apt-get")) throw new Unavailable("needs WEKA_JAR, the path of weka.jar");
  mkdirSync(folder, { recursive: true });
  execFileSync("apt-get", ["download", "weka"], { cwd: folder, stdio: "pipe" });
  const archive = readdirSync(folder).find((file) => file.endsWith(".deb"));
  execFileSync("dpkg", ["-x", archive, "."], { cwd: folder });
  return jar;
}

export const weka = (name, code) =>
  foreign(name, code, "Peer.java", () => [join(environment("java", ["openjdk=17"]), "bin/java"), "-cp", wekaJar()]);

export const yardstick = (peer, data) => ({ ...peer, data });

const measured = new Set();

/** A peer's time and answer. The same code on the same data is timed once in a run. */
export async function measurePeer(peer, rowData) {
  const data = peer.data ? await peer.data() : rowData;
  const folder = join(root, "build/bench");
  const file = join(
    folder,
    digest([peer.name, peer.source, data instanceof Blob ? await data.bytes() : serialize(data)]),
  );
  if (!measured.has(file) && !(settings.reusePeers && existsSync(file))) {
    const { times, answer } = await peer.time(data);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, serialize({ seconds: summarize(times).seconds, answer }));
    measured.add(file);
  }
  return deserialize(readFileSync(file));
}
