// From files to samples.
import { computed } from "@preact/signals";
import { resolveRoles } from "../../data/roles/roles.ts";
import type { DatasetOptions, RecordingSet, Role, Table } from "../../data/types.ts";
import type { Recordings } from "../../lib/index.ts";
import { engine } from "../../ui/engine.ts";
import { type Job, job } from "../../ui/job.ts";
import type { Analysis, SourceKind } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import { inBackground } from "../files/client.ts";
import { type Data, describeSamples, keptRows, type Samples } from "../files/samples.ts";

/** As much as has been read so far. */
export interface Source {
  /** The last stage reached: the one to wait for, if there are no samples yet. */
  job: Job<unknown>;
  kind?: SourceKind;
  /** The first file. */
  table?: Table;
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

export function readSource(request: Omit<Analysis, "steps" | "validation" | "pins" | "attached" | "kept">): Source {
  const { roles, recordings: options, extract, filter } = request;
  const reading = readingJob(request);
  if (!reading.value) return { job: reading };
  const { tables, kind } = reading.value;
  const [table] = tables;
  if (kind === "table") {
    const sampling = job(table, [roles, filter], ({ signal }) =>
      inBackground("samples", { tables, roles, filter }, signal),
    );
    return { job: sampling, kind, table, samples: sampling.value };
  }
  const gathering = job(tables, [options], ({ signal }) => inBackground("recordings", { tables, options }, signal));
  const recordings = gathering.value;
  if (!recordings) return { job: gathering, kind, table };
  const sampling = job(recordings, [extract, filter], async ({ signal }): Promise<Samples> => {
    const rows = keptRows(recordings.curves.length, filter, recordings.labels);
    const { recipe, warnings, ...data } = await (await engine()).extract(takeRecordings(recordings, rows), {
      ...extract,
      signal,
    });
    return {
      ...describeSamples(data as Data, rows, recordings.labels),
      recipe,
      warnings: [...recordings.warnings, ...warnings],
    };
  });
  return { job: sampling, kind, table, recordings, samples: sampling.value };
}

export const source = computed(() => (analysis.value.files.length > 0 ? readSource(analysis.value) : undefined));
export const table = computed(() => source.value?.table);
export const recordings = computed(() => source.value?.recordings);
export const samples = computed(() => source.value?.samples);
export const isSupervised = computed(() => Boolean(samples.value?.data.labels ?? samples.value?.data.target));

const roleChoices = computed(() => analysis.value.roles);

/** The role in force for each column of a table. While the choices are refused, the guesses stand. */
export const roles = computed((): Role[] => {
  if (!table.value) return [];
  try {
    return resolveRoles(table.value, roleChoices.value);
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
