// The analysis file: gzipped JSON of the settings and the source files. Gzip's checksum tells a damaged copy.
import * as v from "valibot";
import { fail } from "../../lib/errors.ts";
import type { Analysis, Settings } from "./analysis.ts";
import { settingsShape } from "./shapes.ts";

const format = "eigenpick-analysis";
const version = 1;

const headShape = v.object({ format: v.literal(format), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const filesShape = v.pipe(v.array(v.object({ name: v.string(), base64: v.string() })), v.nonEmpty());
const bodyShape = v.object({ settings: settingsShape, files: filesShape, tuning: v.optional(filesShape) });

function toBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const packFiles = (files: File[]) =>
  Promise.all(files.map(async (file) => ({ name: file.name, base64: await toBase64(file) })));

const unpackFiles = (files: v.InferOutput<typeof filesShape>): File[] =>
  files.map(({ name, base64 }) => new File([fromBase64(base64)], name));

export async function packAnalysis({ files, tuning, ...settings }: Analysis): Promise<Blob> {
  const packed = { files: await packFiles(files), tuning: tuning && (await packFiles(tuning)) };
  const json = new Blob([JSON.stringify({ format, version, settings, ...packed })]);
  return new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

function failDamaged({ name }: File): never {
  fail("unreadable-file", "analysis-damaged", '"{name}" is damaged or cut short. Open another copy of it.', { name });
}

function failForeign({ name }: File): never {
  fail("unsupported-format", "analysis-foreign", '"{name}" is not an analysis saved by Eigenpick.', { name });
}

export async function unpackAnalysis(file: File): Promise<Analysis> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) failForeign(file);
  const content: unknown = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip")))
    .json()
    .catch((error) => (error instanceof SyntaxError ? failForeign(file) : failDamaged(file)));
  if (!v.is(headShape, content)) failForeign(file);
  if (content.version > version) {
    fail("unsupported-format", "analysis-newer", '"{name}" was saved by a newer Eigenpick. Update this one.', {
      name: file.name,
    });
  }
  if (!v.is(bodyShape, content)) failDamaged(file);
  try {
    const { settings, files, tuning } = content;
    return { ...(settings as Settings), files: unpackFiles(files), tuning: tuning && unpackFiles(tuning) };
  } catch {
    failDamaged(file);
  }
}
