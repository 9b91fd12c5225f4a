import { failType } from "../../lib/errors.ts";
import { checkOptions, readRules } from "../options.ts";
import { readTable } from "../read.ts";
import type { NamedSource, ReadOptions, RecordingOptions, RecordingSet, Source, Table } from "../types.ts";
import { blame, recordingRules, toRecordings } from "./join.ts";

/** Reads response curves for `ep.extract`: a file per recording, a long table, or a wide one. */
export async function readRecordings(
  files: Source | NamedSource | Iterable<NamedSource>,
  options: ReadOptions & RecordingOptions = {},
): Promise<RecordingSet> {
  checkOptions(options, { ...readRules, ...recordingRules });
  const only = (rules: object) => Object.fromEntries(Object.entries(options).filter(([option]) => option in rules));
  if (files == null) failType("invalid-data", "files", "a file or a list of files", files);
  const isList = typeof files === "object" && Symbol.iterator in files && !ArrayBuffer.isView(files);
  const tables: Table[] = [];
  for (const file of isList ? files : [files]) {
    const { source = file as Source, name = options.name ?? "" }: { source?: Source; name?: string } = Object(file);
    tables.push(await readTable(source, { ...only(readRules), name }).catch((error) => blame(name, error)));
  }
  return toRecordings(tables, only(recordingRules));
}
