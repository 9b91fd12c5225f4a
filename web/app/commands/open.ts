// The ways in: files, pasted text, samples and links.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { fail } from "../../lib/errors.ts";
import { t } from "../../locale/index.ts";
import { simulateRecordings } from "../../samples/enose.ts";
import { loadSample, sampleNames, samples } from "../../samples/index.ts";
import { linkPrefix } from "../../ui/link.ts";
import { type Analysis, defaultSettings, toMethod } from "../analysis/analysis.ts";
import { linkShape } from "../analysis/shapes.ts";
import { analysis, begin, isUnsaved, type Opened } from "../analysis/store.ts";
import { inBackground } from "../files/client.ts";
import { restore } from "./resolved.ts";
import { extension } from "./save.ts";

let requests = 0;

export const isOpening = signal(false);

const mayReplace = (): boolean =>
  !isUnsaved(analysis.value) ||
  confirm(
    t("This analysis has changes that are not saved. Replace it anyway?", "当前分析有尚未保存的修改。仍要替换它吗？"),
  );

/** Shows an analysis once it has loaded, unless another has been asked for since, or the user would rather keep this one. */
async function beginWhenLoaded(loading: Promise<Opened> | Opened, view?: "data" | "validate") {
  const request = ++requests;
  // What is being typed belongs to the analysis that is open.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  isOpening.value = true;
  const loaded = await Promise.resolve(loading).finally(() => (isOpening.value &&= request !== requests));
  if (request === requests && mayReplace()) begin(loaded, view);
}

export const openBlank = (): Promise<void> => beginWhenLoaded({});

/** A copy that outlives the file on disk being changed or moved. */
export const snapshot = (files: File[]): Promise<File[]> =>
  Promise.all(
    [...files]
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(async (file) =>
        file.size > 2 ** 29 ? file : new File([await new Response(file.stream()).blob()], file.name),
      ),
  );

export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const archive = files.find(({ name }) => name.toLowerCase().endsWith(extension));
  await beginWhenLoaded(
    archive ? inBackground("unpack", archive).then(restore) : snapshot(files).then((files) => ({ files })),
  );
}

export const openText = (text: string): Promise<void> => beginWhenLoaded({ files: [new File([text], "pasted.txt")] });

function failLink(): never {
  fail("invalid-data", "link-damaged", "This link is incomplete or damaged. Copy the whole address again.");
}

async function sample(wanted: string): Promise<Partial<Analysis>> {
  if (wanted === "enose") return { files: simulateRecordings().map(({ name, source }) => new File([source], name)) };
  const name = sampleNames.find((name) => name === wanted) ?? failLink();
  const { label, target } = samples[name];
  return { files: [new File([await loadSample(name)], `${name}.csv`)], kind: "table", roles: { label, target } };
}

export const openSample = (name: string): Promise<void> => beginWhenLoaded(sample(name));

function parseLink(hash: string): v.InferOutput<typeof linkShape> {
  try {
    return v.parse(linkShape, JSON.parse(decodeURIComponent(hash.slice(linkPrefix.length))));
  } catch {
    failLink();
  }
}

export async function openLink(hash: string): Promise<void> {
  if (!hash.startsWith(linkPrefix)) return;
  const { csv, name = "table.csv", steps = defaultSettings.steps, group, view, ...link } = parseLink(hash);
  // A link that states its validation shows what `validate` gives for it, which is one repeat unless it asks for more.
  const validation = { ...defaultSettings.validation, ...(link.validation && { repeats: 1, ...link.validation }) };
  const load = async (): Promise<Partial<Analysis>> => {
    const source =
      csv === undefined
        ? await sample(link.sample ?? "")
        : { files: [new File([csv], name)], kind: link.roles && ("table" as const) };
    const classifier = toMethod(validation.classifier);
    return {
      ...source,
      extract: (link.extract ?? {}) as Analysis["extract"],
      roles: { ...source.roles, roles: link.roles, group },
      steps,
      validation: { ...validation, classifier },
    };
  };
  await beginWhenLoaded(load(), view === "analyse" ? undefined : view);
}
