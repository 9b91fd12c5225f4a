// Every public call and method. `parameters(data)` is not timed, and `plan` asks the workbench for the same work.
import { deserialize, load, presets, serialize, toRows } from "eigenpick";
import { readRecordings, readTable, toDataset, writeCsv } from "eigenpick/data";

const ep = await load();
const named = (kind) =>
  ep.methods[kind].map(({ name }) => name).filter((name) => name !== "custom" && name !== "least-squares");
const needsTarget = (method) => ["r2", "pearson", "spearman"].includes(method);

/** A call that is also a step of a pipeline. */
function step(name, call, options = {}) {
  const target = needsTarget(options.criterion ?? options.method);
  const parameters = (data) => [target ? { x: data.x, target: data.labels } : data, options];
  return { name, call, parameters, plan: { target, steps: [{ name: call, ...options }] } };
}

const plain = (name, call, parameters) => ({ name, call, parameters });

/** Each row as a recording of four sensors. */
function toRecordings({ x, labels }) {
  const curves = toRows(x).map((row) => ({ data: Float64Array.from(row), rows: row.length / 4, columns: 4 }));
  return { sensors: ["a", "b", "c", "d"], curves, labels };
}

function toLongFile(data) {
  const { sensors, curves, labels } = toRecordings(data);
  const lines = curves.flatMap((curve, i) => toRows(curve).map((cells, time) => [`r${i}`, time, ...cells, labels[i]]));
  return [{ name: "long.csv", source: writeCsv([["recording", "time", ...sensors, "class"], ...lines]) }];
}

const preparations = named("steps").filter((name) => !ep[name]);
const fitted = (data) => ep.fit(data, { steps: ["standardize", { name: "pca", components: 5 }], classifier: "lda" });
const projection = (data) => ep.pca(data, { components: 5 });

export const calls = [
  ...named("criteria").map((criterion) =>
    step(`forward by ${criterion}`, "select", {
      criterion,
      search: "forward",
      count: criterion === "log-det-ratio" ? 1 : 8,
    }),
  ),
  // J3 is undefined on all the columns, and a wrapper has rows of its own.
  ...named("criteria")
    .filter((criterion) => !["log-det-ratio", "accuracy", "fisher"].includes(criterion))
    .map((criterion) => step(`backward by ${criterion}`, "select", { criterion, search: "backward", count: 8 })),
  ...named("classifiers").map((classifier) =>
    step(`wrapper on ${classifier}`, "select", {
      criterion: { name: "accuracy", classifier },
      search: "forward",
      count: 3,
    }),
  ),
  ...named("searches").map((search) =>
    step(`search ${search}`, "select", { search, count: ["exhaustive", "branch-and-bound"].includes(search) ? 2 : 8 }),
  ),
  step("select with defaults", "select"),
  ...named("rankings")
    .filter((method) => !named("criteria").includes(method))
    .map((method) => step(`rank by ${method}`, "rank", { method, count: 8 })),
  ...["pca", "kl", "lda"].map((call) => step(call, call)),
  ...preparations.map((name) => {
    const steps = [name === "log" ? { name, offset: 100 } : { name }];
    return { ...plain(`fit ${name}`, "fit", (data) => [data, { steps }]), plan: { steps } };
  }),
  ...named("classifiers").flatMap((classifier) => [
    plain(`validate ${classifier}`, "validate", (data) => [data, { classifier }]),
    plain(`predict ${classifier}`, "predict", (data) => [ep.fit(data, { classifier }), data]),
  ]),
  ...Object.entries(presets).map(([name, steps]) => plain(`validate ${name}`, "validate", (data) => [data, { steps }])),
  plain("score", "score", (data) => [data]),
  plain("estimate", "estimate", (data) => [data, { count: 8 }]),
  plain("scatter", "scatter", (data) => [data]),
  plain("transform", "transform", (data) => [fitted(data), data]),
  plain("inverseTransform", "inverseTransform", (data) => [projection(data), ep.transform(projection(data), data)]),
  ...["extract", "correct"].map((call) => plain(call, call, (data) => [toRecordings(data)])),
  plain("serialize", serialize, (data) => [fitted(data)]),
  plain("deserialize", deserialize, (data) => [serialize(fitted(data))]),
  plain("toRows", toRows, ({ x }) => [x]),
  plain("writeCsv", writeCsv, (data) => [data]),
  plain("readTable", readTable, (data) => [Buffer.from(writeCsv(data))]),
  plain("toDataset", toDataset, async (data) => [await readTable(writeCsv(data))]),
  plain("readRecordings", readRecordings, (data) => [toLongFile(data)]),
];
