// The three ways in. Each times one call on one table, or gives nothing where it does not offer the call.
import { gzipSync } from "node:zlib";
import { load } from "eigenpick";
import { writeCsv } from "eigenpick/data";
import { connect } from "eigenpick/worker";
import { dropFile, openWorkbench } from "../browser.js";
import { summarize, time } from "../timing.js";

const briefly = async (call) => summarize((await time(call, { seconds: 0.2, most: 10 })).times);

/** A new engine, whose memory then shows the most that its calls have needed. */
async function loadWithMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...parameters) => {
    const result = await instantiate(...parameters);
    memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
  const ep = await load();
  WebAssembly.instantiate = instantiate;
  return { ep, memory };
}

async function direct({ call, parameters }, data) {
  const given = await parameters(data);
  if (typeof call === "function") return briefly(() => call(...given));
  const { ep, memory } = await loadWithMemory();
  return { ...(await briefly(() => ep[call](...given))), bytes: memory.buffer.byteLength };
}

let remote;

async function worker({ call, parameters }, data) {
  if (typeof call === "function") return;
  remote ??= await connect();
  const given = parameters(data);
  return briefly(() => remote[call](...given));
}

let page;

/** A saved analysis holds a CSV file with its steps, so one drop reads the file, runs the steps and draws. */
async function workbench({ name, plan }, data) {
  if (!plan) return;
  const settings = {
    read: {},
    roles: { [plan.target ? "target" : "label"]: "class" },
    recordings: {},
    extract: {},
    filter: { rows: [], classes: [], rules: [] },
    steps: plan.steps,
    validation: { classifier: { name: "lda" }, folds: 5 },
    pins: [],
  };
  const files = [{ name: "table.csv", base64: Buffer.from(writeCsv(data)).toString("base64") }];
  const json = JSON.stringify({ format: "eigenpick-analysis", version: 1, settings, files });
  page ??= await openWorkbench();
  return dropFile(page, {
    name: `${name}.eigenpick`,
    mimeType: "application/gzip",
    buffer: gzipSync(json, { level: 1 }),
  });
}

export const interfaces = { direct, worker, workbench };
