import { asNotice } from "../../data/doubts.ts";
import { decodePieces } from "../../data/formats/decode.ts";
import { parseTable } from "../../data/formats/text.ts";
import { toDataset } from "../../data/roles/dataset.ts";
import { reviewRoles } from "../../data/roles/review.ts";
import { fail, type Notice } from "../../lib/errors.ts";
import type { Dataset, Matrix } from "../../lib/types/data.ts";
import { type SampleName, sampleNames, samples } from "../../samples/index.ts";
import type { RemoteEngine } from "../../worker/types.ts";
import type { Attributes } from "./attributes.ts";

export type SampleLoader = (name: SampleName) => Promise<string>;

const preparations = ["impute", "one-hot", "standardize", "min-max", "pareto", "log", "snv"] as const;
type Preparation = (typeof preparations)[number];

export interface Source {
  data: Dataset<Matrix>;
  /** The features' names. */
  names: string[];
  targetName?: string;
  /** The names of the steps that prepared the data. */
  steps: Preparation[];
  sample?: SampleName;
  warnings: Notice[];
}

export const sourceAttributes = ["data", "encoding", "label", "target", "ignore", "features", "steps", "standardize"];

const sampleList = sampleNames.join(", ");

async function fetchText(url: string, encoding = "utf-8"): Promise<string> {
  const response = await fetch(url).catch(() =>
    fail(
      "unreadable-file",
      "data-not-fetched",
      '"{url}" could not be fetched. Check the address; another site must allow it by CORS. In a page opened from disk, put the CSV inside the tag.',
      { url },
    ),
  );
  if (!response.ok) {
    const values = { url, status: response.status, samples: sampleList };
    fail(
      "unreadable-file",
      "data-not-found",
      '"{url}" answered {status}. "data" takes the address of a CSV file, or a sample: {samples}.',
      values,
    );
  }
  return [...decodePieces(new Uint8Array(await response.arrayBuffer()), encoding)()].join("");
}

/** Takes off the indentation of the surrounding HTML, and no more: a leading tab may mark an empty cell. */
function outdented(content: string): string {
  if (!content.trim()) {
    fail(
      "invalid-data",
      "no-element-data",
      'There is no data. Set "data" to an address or a sample ({samples}), or put CSV inside the tag.',
      { samples: sampleList },
    );
  }
  const indents = content.match(/(?<=\n)[ \t]*(?=\S)/g) ?? [""];
  const indent = indents.reduce((least, { length }) => Math.min(least, length), Infinity);
  return content.replace(new RegExp(`\n[ \t]{0,${indent}}`, "g"), "\n").replace(/^\s*\n|\n\s*$/g, "");
}

/** Reads and prepares an element's table: a sample, a file at an address, or the element's own text. */
export async function readSource(
  ep: RemoteEngine,
  attributes: Attributes,
  content: string,
  loadSample: SampleLoader,
): Promise<Source> {
  const address = attributes.text("data");
  const sample = sampleNames.find((name) => name === address);
  const text = sample
    ? await loadSample(sample)
    : address
      ? await fetchText(address, attributes.text("encoding"))
      : outdented(content);
  const table = parseTable(text);

  const given = { label: attributes.text("label"), target: attributes.text("target") };
  const { label, target } = sample && !given.label && !given.target ? samples[sample] : given;
  const options = {
    label: label === "none" && !table.columns.some(({ name }) => name === label) ? null : label,
    target,
    ignore: attributes.list("ignore"),
  };
  let data: Dataset<Matrix> = toDataset(table, options);
  const features = attributes.list("features");
  if (features) {
    const known = new Map(data.schema?.map((feature) => [feature.name, feature]));
    data = toDataset(table, { ...options, schema: features.map((name) => known.get(name) ?? { name }) });
  }

  const steps = (attributes.list("steps") ?? []).flatMap(
    (step) => attributes.choice("steps", preparations, step) ?? [],
  );
  if (attributes.flag("standardize") && !steps.includes("standardize")) steps.push("standardize");
  const review = reviewRoles(table, options);
  // A figure cannot ask, so the reader's doubts are shown as warnings.
  const warnings = sample ? [] : [...review.warnings, ...review.doubts.map(asNotice)];
  if (steps.length) {
    const model = await ep.fit(data, { steps });
    data = await ep.transform(model, data);
    warnings.push(...model.warnings);
  }
  return {
    data,
    names: data.schema?.map(({ name }) => name) ?? [],
    targetName: table.columns[review.roles.indexOf("target")]?.name,
    steps,
    sample,
    warnings,
  };
}
