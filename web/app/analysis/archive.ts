// The analysis file: a line of JSON and then the bytes of each file, all gzipped. Gzip's checksum tells a damaged copy.
import * as v from "valibot";
import { requireFileSize } from "../../data/limits.ts";
import { fail } from "../../lib/errors.ts";
import { fromJsonValue, toJsonValue } from "../../lib/exact-json.ts";
import type { Input, Saved } from "./analysis.ts";
import { type Content, fromVersion1 } from "./migration.ts";
import { headShape } from "./shapes.ts";

const format = "eigenpick-analysis";
const version = 2;

const markShape = v.object({ format: v.literal(format), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

function failUnsaved(): never {
  fail(
    "unreadable-file",
    "analysis-unsaved",
    "Nothing was saved. The browser has no room left, or a file was changed or moved since it was opened.",
  );
}

const listFiles = (files: File[]) => files.map(({ name, size }) => ({ name, size }));

export async function packAnalysis({ files, attached, kept, resolved, ...settings }: Saved): Promise<Blob> {
  const inputs = Object.entries(attached).flatMap(([purpose, input]) => (input ? [{ purpose, ...input }] : []));
  const head = {
    format,
    version,
    settings,
    resolved,
    files: listFiles(files),
    attached: inputs.map((input) => ({ ...input, files: listFiles(input.files) })),
    searches: kept.flatMap(({ isSearch, value, ...key }) => (isSearch ? [{ ...key, value: toJsonValue(value) }] : [])),
  };
  const all = [...files, ...inputs.flatMap((input) => input.files)];
  for (const { size } of all) requireFileSize(size);
  const whole = new Blob([JSON.stringify(head), "\n", ...all]);
  try {
    const packed = await new Response(whole.stream().pipeThrough(new CompressionStream("gzip"))).blob();
    // Gzip ends with the count of bytes that went in, modulo 2³².
    const count = new DataView(await packed.slice(-4).arrayBuffer()).getUint32(0, true);
    return count === whole.size % 2 ** 32 ? packed : failUnsaved();
  } catch {
    failUnsaved();
  }
}

function failDamaged({ name }: File): never {
  fail("unreadable-file", "analysis-damaged", '"{name}" is damaged or cut short. Open another copy of it.', { name });
}

function failForeign({ name }: File): never {
  fail("unsupported-format", "analysis-foreign", '"{name}" is not an analysis saved by Eigenpick.', { name });
}

async function inflate(file: File): Promise<Blob> {
  const inflated = () => file.stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    return await new Response(inflated()).blob();
  } catch {
    // Damage and a lack of room fail alike. A pass that stores nothing tells them apart.
    await inflated()
      .pipeTo(new WritableStream())
      .catch(() => failDamaged(file));
    fail(
      "too-large",
      "analysis-no-room",
      'The browser has no room for "{name}". Reload this page, or leave private mode.',
      { name: file.name },
    );
  }
}

async function firstLineLength(whole: Blob): Promise<number> {
  const piece = 2 ** 22;
  for (let start = 0; start < whole.size; start += piece) {
    const end = new Uint8Array(await whole.slice(start, start + piece).arrayBuffer()).indexOf(0x0a);
    if (end >= 0) return start + end;
  }
  return whole.size;
}

function toAnalysis({ head, bytes }: Content): Saved {
  v.assert(headShape, head);
  let end = 0;
  const cut = (files: typeof head.files): File[] =>
    files.map(({ name, size }) => {
      end += size;
      return new File([bytes.slice(end - size, end)], name);
    });
  const files = cut(head.files);
  const inputs = head.attached.map(({ purpose, ...input }) => [
    purpose,
    { ...input, files: cut(input.files) } as Input,
  ]);
  if (end !== bytes.size) throw new RangeError("The sizes of the files do not add up.");
  const kept = head.searches.map((search) => ({ ...search, isSearch: true, value: fromJsonValue(search.value) }));
  return { ...head.settings, resolved: head.resolved, files, attached: Object.fromEntries(inputs), kept } as Saved;
}

export async function unpackAnalysis(file: File): Promise<Saved> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) failForeign(file);
  const whole = await inflate(file);
  const length = await firstLineLength(whole);
  const head: unknown = await new Response(whole.slice(0, length)).json().catch(() => failForeign(file));
  if (!v.is(markShape, head)) failForeign(file);
  if (head.version > version) {
    fail("unsupported-format", "analysis-newer", '"{name}" was saved by a newer Eigenpick. Update this one.', {
      name: file.name,
    });
  }
  try {
    if (head.version === 1) return { ...toAnalysis(fromVersion1(head)), isMigrated: true };
    return toAnalysis({ head, bytes: whole.slice(length + 1) });
  } catch {
    failDamaged(file);
  }
}
