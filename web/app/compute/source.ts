// From files to samples.

import { computed } from "@preact/signals";
import type { CellEdit } from "../../data/edit.ts";
import { fileDoubts } from "../../data/roles/review.ts";
import { resolveRoles } from "../../data/roles/roles.ts";
import type { DatasetOptions, RecordingSet, Role, Table } from "../../data/types.ts";
import type { Recordings } from "../../lib/index.ts";
import type { Phrase } from "../../locale/index.ts";
import { engine } from "../../ui/engine.ts";
import { type Job, job } from "../../ui/job.ts";
import type { Analysis, Choices, SourceKind } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import { inBackground } from "../files/client.ts";
import { type Data, describeSamples, keptRows, type Samples } from "../files/samples.ts";
import {
  corrected,
  optionsInForce,
  relabelled,
  rowsInForce,
  rulesInForce,
  type Sieve,
  sensorsInForce,
} from "./in-force.ts";
import { lastMade } from "./last-made.ts";
import { withMerges } from "./merges.ts";

/** As much as has been read so far. */
export interface Source {
  /** The last stage reached: the one to wait for, if there are no samples yet. */
  job: Job<unknown>;
  kind?: SourceKind;
  /** One for each file, with its cells corrected. */
  tables?: Table[];
  /** The first of those. */
  table?: Table;
  /** The corrections made to each table. */
  edits?: CellEdit[][];
  /** The positions of the rows, or recordings, that are excluded one by one. */
  excluded?: number[];
  /** The choices that apply to this reading. */
  inForce?: Choices;
  /** The others, in words. */
  setAside?: Phrase[];
  recordings?: RecordingSet;
  samples?: Samples;
}

export function takeRecordings(set: RecordingSet, rows: number[]): Recordings {
  const take = <T>(list?: ArrayLike<T>): T[] | undefined => list && rows.map((row) => list[row]);
  return {
    sensors: set.sensors,
    curves: rows.map((row) => set.curves[row]),
    times: take(set.times),
    labels: take(set.labels),
    target: take(set.target),
    groups: take(set.groups),
    rowNames: take(set.rowNames),
  };
}

export const readingJob = ({ files, kind, read }: Pick<Analysis, "files" | "kind" | "read">) =>
  job(files, [kind, read], ({ signal }) => inBackground("read", { files, kind, read }, signal));

/** What is known once the files are read: their tables, and the choices so far found to apply. */
type Read = Required<Pick<Source, "kind" | "tables" | "table" | "edits" | "inForce">>;

function tableSource(read: Read, sieve: Sieve): Source {
  const { tables, table, inForce: given } = read;
  const roles = optionsInForce(given.roles, table, sieve);
  const rules = rulesInForce(given.filter.rules, table, sieve);
  const { keys, positions } = rowsInForce(given.filter, table, sieve);
  const filter = { ...given.filter, rules, rows: positions };
  const sampling = job(table, [roles, filter], ({ signal }) =>
    inBackground("samples", { tables, roles, filter }, signal),
  );
  const inForce = {
    ...given,
    roles,
    recordings: optionsInForce(given.recordings, undefined, sieve),
    filter: { ...filter, rows: keys },
  };
  return { ...read, inForce, excluded: positions, job: sampling, samples: sampling.value };
}

function recordingSource(read: Read, sieve: Sieve): Source {
  const { tables, table, inForce: given } = read;
  const options = optionsInForce(given.recordings, table, sieve);
  const gathering = job(tables, [options], ({ signal }) => inBackground("recordings", { tables, options }, signal));
  if (!gathering.value) return { ...read, inForce: { ...given, recordings: options }, job: gathering };
  const { set, relabellings } = relabelled(gathering.value, given.relabellings ?? [], sieve);
  const extract = sensorsInForce(given.extract, set, sieve);
  const { keys, positions } = rowsInForce(given.filter, set, sieve);
  const filter = { ...given.filter, rules: rulesInForce(given.filter.rules, undefined, sieve), rows: positions };
  const sampling = job(set, [extract, filter], async ({ signal }): Promise<Samples> => {
    const asked = new Set(tables.flatMap(fileDoubts).map(({ reason }) => reason));
    const rows = keptRows(set.curves.length, filter, set.labels);
    const { recipe, warnings, ...data } = await (await engine()).extract(takeRecordings(set, rows), {
      ...extract,
      signal,
    });
    return {
      ...describeSamples(data as Data, rows, set.labels, filter),
      recipe,
      grouping: set.grouping,
      warnings: [...set.warnings.filter(({ reason }) => !asked.has(reason)), ...warnings],
    };
  });
  const roles = optionsInForce(given.roles, undefined, sieve);
  const inForce = { ...given, roles, recordings: options, extract, relabellings, filter: { ...filter, rows: keys } };
  return { ...read, inForce, excluded: positions, job: sampling, recordings: set, samples: sampling.value };
}

/** By default every choice is used, and one that does not apply is an error. */
export function readSource(
  request: Choices & Pick<Analysis, "files" | "kind" | "read">,
  sieve: Sieve = () => true,
): Source {
  const reading = readingJob(request);
  if (!reading.value) return { job: reading };
  const { kind } = reading.value;
  const { tables, edits, corrections } = corrected(reading.value.tables, request.corrections ?? [], sieve);
  const { roles, recordings, extract, filter, relabellings } = request;
  const inForce = { roles, recordings, extract, filter, relabellings, corrections };
  const sourceFor = kind === "table" ? tableSource : recordingSource;
  const read = sourceFor({ kind, tables, table: tables[0], edits, inForce }, sieve);
  const { samples } = read;
  if (!samples || !read.inForce || !request.merges?.length) return read;
  const known = new Set(samples.classes.map(({ label }) => String(label)));
  const merges = request.merges.filter(({ name, classes }) =>
    sieve(
      classes.some((label) => known.has(label)),
      [`the merged class ${name}`, `合并的类别 ${name}`],
    ),
  );
  return { ...read, inForce: { ...read.inForce, merges }, samples: withMerges(samples, merges) };
}

/** An analysis's own data, under the choices that apply to it. */
export function sourceOf(own: Analysis): Source {
  const setAside: Phrase[] = [];
  const sieve: Sieve = (applies, choice) => {
    if (!applies) setAside.push(choice);
    return applies;
  };
  const read = readSource(own, sieve);
  const { inForce, samples } = read;
  if (!inForce || !samples) return { ...read, setAside };
  const classes = inForce.filter.classes.filter((name) =>
    sieve(
      samples.classes.some(({ label }) => String(label) === name),
      [`leaving out ${name}`, `排除 ${name}`],
    ),
  );
  return { ...read, setAside, inForce: { ...inForce, filter: { ...inForce.filter, classes } } };
}

export const source = computed(() => (analysis.value.files.length > 0 ? sourceOf(analysis.value) : undefined));

/** The analysis without the choices that are set aside: the one that the results follow from. */
export const inForce = computed((): Analysis => ({ ...analysis.value, ...source.value?.inForce }));

export const table = computed(() => source.value?.table);
export const recordings = computed(() => source.value?.recordings);
export const samples = computed(() => source.value?.samples);
export const isSupervised = computed(() => Boolean(samples.value?.data.labels ?? samples.value?.data.target));

/** The role in force for each column of a table. While the choices are refused, the guesses stand. */
export const roles = computed((): Role[] => {
  if (!table.value) return [];
  if (samples.value?.roles) return samples.value.roles;
  try {
    const [read, options] = [table.value, inForce.value.roles];
    return lastMade(read, "roles", options, () => resolveRoles(read, options));
  } catch {
    return table.value.columns.map(({ role }) => role);
  }
});

export const columnWithRole = (role: Role): string | undefined => table.value?.columns[roles.value.indexOf(role)]?.name;

/** The column that holds the label, target or group; undefined when it is cut from names, or absent. */
export function columnFor(role: "label" | "target" | "group"): string | undefined {
  const choice: DatasetOptions["label"] = recordings.value ? recordings.value.decisions[role] : columnWithRole(role);
  return typeof choice === "string" ? choice : undefined;
}
