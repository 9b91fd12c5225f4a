import type { DatasetOptions, ReadOptions } from "../../data/types.ts";
import { type Input, noFilter } from "../analysis/analysis.ts";
import type { Samples } from "../files/samples.ts";
import { columnFor, inForce, readingJob, readSource, type Source, source } from "./source.ts";

/** Attached files are read with the data's options, under their own. */
export function alikeReading(input: Input, read: ReadOptions, { kind, table }: Partial<Source> = {}) {
  const chosen = Object.fromEntries(Object.entries(input.read).filter(([, choice]) => choice !== undefined));
  // Names that are numbers, such as wavelengths, look like data once they are out of order or stand alone.
  const { header, columns } = table?.decisions ?? {};
  return { files: input.files, kind, read: { ...read, header, columns, sheet: undefined, ...chosen } };
}

export function straysFor(input: Input): DatasetOptions["strays"] {
  const { roles, recordings } = inForce.value;
  return input.roles.strays ?? (source.value?.recordings ? recordings : roles).strays;
}

/**
 * Reads as the analysis's own files were read, and takes the `wanted` columns. The label or target is taken only if
 * the new file has its column.
 */
export function readAlike(input: Input, { data, recipe }: Samples, wanted = { schema: data.schema, recipe }): Source {
  const { read, recordings, merges } = inForce.value;
  const request = {
    ...alikeReading(input, read, source.value),
    filter: noFilter,
    merges,
    extract: wanted.recipe ?? {},
  };
  const table = readingJob(request).value?.tables[0];
  const role = data.labels ? "label" : "target";
  const column = table?.columns.find(({ name, missing }) => name === columnFor(role) && missing < table.rows);
  const outcome = { label: null, target: null, group: null, ...(column && { [role]: column.name }) };
  return readSource({
    ...request,
    roles: { ...outcome, schema: wanted.schema, ...input.roles, strays: straysFor(input) },
    recordings: { ...recordings, ...outcome, strays: straysFor(input) },
  });
}
