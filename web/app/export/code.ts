// The analysis as a program for Node. Whatever came from a file appears only inside string literals.

import { t } from "../../locale/index.ts";
import { type Analysis, baseName, type Input, type Purpose } from "../analysis/analysis.ts";
import { alikeReading, straysFor } from "../compute/alike.ts";
import type { Chain } from "../compute/chain.ts";
import { predictorsInForce } from "../compute/comparison.ts";
import { renamings } from "../compute/merges.ts";
import { schemeOf } from "../compute/scheme.ts";
import { columnWithRole, type Source } from "../compute/source.ts";
import { tunes } from "../compute/tuning.ts";
import { asChosen, validateOptions } from "../compute/validation.ts";

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value).replaceAll("<", "\\u003c");
  const fields = Object.entries(value).flatMap(([key, item]) => {
    const name = /^[a-z]\w*$/i.test(key) ? key : key === "__proto__" ? `[${literal(key)}]` : literal(key);
    if ((key === "tuning" || key === "test") && item === true) return [key];
    return item === undefined ? [] : [`${name}: ${literal(item)}`];
  });
  return fields.length ? `{ ${fields.join(", ")} }` : "{}";
}

/** A last argument, unless it says nothing. */
const withOptions = (options: object): string => (literal(options) === "{}" ? "" : `, ${literal(options)}`);

function droppedRows(count: number, kept: number[]): number[] {
  if (kept.length === count) return [];
  const isKept = new Set(kept);
  return Array.from({ length: count }, (_, row) => row).filter((row) => !isKept.has(row));
}

const unsafe = /[\\/:]/g;

export const programName = "analysis.mjs";

/** The attached files that the program needs. It calls each by its purpose. */
function attachments({ attached, validation, comparison }: Analysis, chain: Chain): [Purpose, Input][] {
  const steps = [...chain.results.map(({ step }) => step), ...(comparison?.reductions.flat() ?? [])];
  const needed: Purpose[] = [
    ...(steps.some(tunes) ? ["tuning" as const] : []),
    ...(validation.test ? ["test" as const] : []),
  ];
  return needed.flatMap((purpose): [Purpose, Input][] => (attached[purpose] ? [[purpose, attached[purpose]]] : []));
}

/** The files that the program reads, each under a path of its own inside the program's folder. */
export function programFiles(analysis: Analysis, chain: Chain): { path: string; file: File }[] {
  const others = attachments(analysis, chain).map(([, { files }]) => files[0]);
  const taken = new Set([programName]);
  return [...analysis.files, ...others].map((file) => {
    let path = file.name.replace(unsafe, "_");
    while (taken.has(path.toLowerCase())) path = `_${path}`;
    taken.add(path.toLowerCase());
    return { path, file };
  });
}

function reading(analysis: Analysis, source: Source, chain: Chain) {
  const { files, read, roles, recordings, extract, corrections = [], relabellings = [] } = analysis;
  const isEdited = corrections.length > 0;
  const paths = programFiles(analysis, chain).map(({ path }) => path);
  const dropped = droppedRows(source.recordings?.curves.length ?? source.table?.rows ?? 0, chain.samples.rows);
  const ifDropped = (...lines: string[]) =>
    dropped.length ? [`const excluded = new Set(${literal(dropped)});`, ...lines] : [];
  const names = files.map(({ name }) => name);
  if (source.recordings) {
    const isRenamed = names.some((name, i) => name !== paths[i]);
    const lines = [
      `const names = ${literal(names)};`,
      ...(isRenamed ? [`const paths = ${literal(paths)};`] : []),
      `const files = await Promise.all(names.map(async (name, i) => ({ name, source: await readFile(${isRenamed ? "paths" : "names"}[i]) })));`,
      ...(isEdited
        ? [
            `const tables = await Promise.all(files.map(({ name, source }) => readTable(source, { name, ...${literal(read)} })));`,
            `const edits = ${literal(source.edits)};`,
            `const recordings = toRecordings(tables.map((table, i) => editCells(table, edits[i]))${withOptions(recordings)});`,
          ]
        : [`const recordings = await readRecordings(files${withOptions({ ...read, ...recordings })});`]),
      ...(relabellings.length > 0 ? [`recordings.labels = ${literal(source.recordings.labels)};`] : []),
      ...ifDropped(
        'for (const key of ["curves", "times", "labels", "target", "groups", "rowNames"]) {',
        "  recordings[key] &&= Array.from(recordings[key]).filter((_, row) => !excluded.has(row));",
        "}",
      ),
      `const data = ep.extract(recordings${withOptions(extract)});`,
    ];
    return { imports: isEdited ? ["editCells", "readTable", "toRecordings"] : ["readRecordings"], lines };
  }
  const table = `await readTable(await readFile(${literal(paths[0])})${withOptions({ name: names[0], ...read })})`;
  const lines = [
    `const table = ${isEdited ? `editCells(${table}, ${literal(source.edits?.[0])})` : table};`,
    ...ifDropped("const rows = [...Array(table.rows).keys()].filter((row) => !excluded.has(row));"),
    `const data = toDataset(${dropped.length ? "takeRows(table, rows)" : "table"}${withOptions(roles)});`,
  ];
  for (const [at, [purpose, input]] of attachments(analysis, chain).entries()) {
    const table = `await readTable(await readFile(${literal(paths[at + 1])})${withOptions(alikeReading(input, read, source).read)})`;
    const outcome = { label: columnWithRole("label"), target: columnWithRole("target") };
    const options = literal({ ...outcome, ...input.roles, strays: straysFor(input) }).slice(2);
    lines.push(`const ${purpose} = toDataset(${table}, { schema: data.schema, ${options});`);
  }
  return {
    imports: [...(isEdited ? ["editCells"] : []), "readTable", ...(dropped.length ? ["takeRows"] : []), "toDataset"],
    lines,
  };
}

function merging(analysis: Analysis, chain: Chain): string[] {
  if (!analysis.merges?.length) return [];
  const sets = ["data", ...attachments(analysis, chain).map(([purpose]) => purpose)];
  return [
    `const merged = new Map(${literal(renamings(analysis.merges))});`,
    "const merge = (label) => (label === null ? null : (merged.get(String(label)) ?? String(label)));",
    ...sets.map((set) => `${set}.labels = Array.from(${set}.labels, merge);`),
  ];
}

function comparing({ comparison, validation }: Analysis, { samples }: Chain): string[] {
  if (!comparison) return [];
  const scheme = literal({ ...schemeOf(samples, validation), seed: validation.seed }).slice(2);
  return [
    "",
    "const reductions = [",
    ...comparison.reductions.map((steps) => `  ${literal(steps)},`),
    "];",
    `const predictors = ${literal(predictorsInForce(comparison, samples))};`,
    "function scoreOf(steps, classifier) {",
    "  try {",
    `    return ep.validate(data, { steps, classifier, ${scheme}).score;`,
    "  } catch (error) {",
    "    return error.reason;",
    "  }",
    "}",
    "console.table(reductions.map((steps) => predictors.map((predictor) => scoreOf(steps, predictor))));",
  ];
}

export function libraryCode(analysis: Analysis, source: Source, chain: Chain): string {
  const { imports, lines } = reading(analysis, source, chain);
  const { steps, classifier, ...checking } = validateOptions(chain, analysis.validation);
  const output = `${baseName(analysis).replace(unsafe, "_")} - reduced.csv`;
  const chosen = chain.results.map(asChosen);
  const isTuned = chosen.some((step, at) => step !== steps[at]);
  const plan = classifier ? "steps, classifier" : "steps";
  return [
    t(
      "// Run this with Node, in a folder that has the eigenpick package and the data.",
      "// 请在装有 eigenpick 包、放有数据文件的文件夹中用 Node 运行。",
    ),
    t(
      '// "With its data" downloads this program and the files that it reads.',
      "// 点击“连同数据”可下载本程序及其读取的文件。",
    ),
    'import { readFile, writeFile } from "node:fs/promises";',
    'import { load } from "eigenpick";',
    `import { ${[...imports, "writeCsv"].join(", ")} } from "eigenpick/data";`,
    "",
    "const ep = await load();",
    ...lines,
    ...merging(analysis, chain),
    "",
    "const steps = [",
    ...steps.map((step) => `  ${literal(step)},`),
    "];",
    ...(classifier ? [`const classifier = ${literal(classifier)};`] : []),
    ...(isTuned ? [`const chosen = ${literal(chosen)};`] : []),
    `const model = ep.fit(data, { ${isTuned ? plan.replace("steps", "steps: chosen") : plan} });`,
    `await writeFile(${literal(output)}, writeCsv(ep.transform(model, data)));`,
    ...(classifier
      ? [
          "",
          `const validation = ep.validate(data, { ${plan}, ${literal(checking).slice(2)});`,
          "console.log(validation.score, validation.interval, validation.baselines);",
          ...comparing(analysis, chain),
        ]
      : []),
    "",
  ].join("\n");
}
