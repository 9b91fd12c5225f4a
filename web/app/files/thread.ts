// The worker that reads and writes files. It keeps nothing between calls.
import { zipSync } from "fflate";
import {
  type CsvCell,
  type RecordingOptions,
  type Table,
  toRecordings,
  type WriteOptions,
  writeCsv,
} from "../../data/index.ts";
import type { Dataset } from "../../lib/index.ts";
import { serialize } from "../../lib/serialize.ts";
import { packAnalysis, unpackAnalysis } from "../analysis/archive.ts";
import { longColumns } from "./columns.ts";
import { readTables, resolveTables, tableSamples } from "./source.ts";

async function zip(files: { path: string; file: Blob }[]): Promise<Blob> {
  const entries = files.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())]);
  return new Blob([zipSync(Object.fromEntries(await Promise.all(entries)), { level: 1 }) as Uint8Array<ArrayBuffer>]);
}

const tasks = {
  read: readTables,
  recordings: ({ tables, options }: { tables: Table[]; options: RecordingOptions }) => toRecordings(tables, options),
  samples: tableSamples,
  resolve: resolveTables,
  csv: ({ content, ...options }: WriteOptions & { content: Dataset | CsvCell[][] }): Blob =>
    new Blob([writeCsv(content, options)], { type: "text/csv" }),
  json: (model: Parameters<typeof serialize>[0]): Blob => new Blob([serialize(model)], { type: "application/json" }),
  zip,
  pack: packAnalysis,
  unpack: unpackAnalysis,
};

export type Tasks = typeof tasks;
export type Reply = { value: unknown } | { error: unknown };

addEventListener("message", async ({ data }: MessageEvent<{ name: keyof Tasks; input: never }>) => {
  try {
    const value = await tasks[data.name](data.input);
    const columns = "tables" in value ? longColumns(value.tables).map(({ values }) => values) : [];
    const transfer = ("data" in value ? [value.data.x.data] : columns).map(({ buffer }) => buffer);
    postMessage({ value } satisfies Reply, { transfer });
  } catch (error) {
    const { message, code, reason, values } = Object(error);
    postMessage({ error: { message, code, reason, values } } satisfies Reply);
  }
});
