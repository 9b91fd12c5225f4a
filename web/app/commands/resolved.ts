// A better reader must not change what a saved analysis shows. So saving states every decision, and on opening those
// take the place of the guesses, unless the guesses still give the same samples.
import { applyChoice } from "../../data/doubts.ts";
import type { ReadOptions, Table } from "../../data/types.ts";
import { notice } from "../../lib/errors.ts";
import { outcomeOf } from "../../ui/job.ts";
import { type Analysis, type Input, isSame, type Resolved, type Saved } from "../analysis/analysis.ts";
import type { Opened } from "../analysis/store.ts";
import { alikeReading } from "../compute/alike.ts";
import { fingerprintOf } from "../compute/fingerprint.ts";
import { keyOf, rowCount } from "../compute/row-keys.ts";
import { readingJob, type Source, sourceOf } from "../compute/source.ts";
import { inBackground } from "../files/client.ts";

/** Reads to the end, or as far as it goes. */
async function readFully(analysis: Analysis): Promise<Source> {
  const read = sourceOf(analysis);
  if (read.samples) return read;
  return outcomeOf(read.job).then(
    () => readFully(analysis),
    () => read,
  );
}

/** Recordings count by their curves, since a later engine may round their features differently. */
function fingerprint({ samples, recordings }: Source): string | undefined {
  if (!samples || !recordings) return samples && fingerprintOf(samples.data);
  const curves = samples.rows.map((row) => recordings.curves[row]);
  return fingerprintOf(samples.data, curves);
}

/** Files that are read together share their options. */
const shared = (reads: ReadOptions[]): ReadOptions =>
  Object.fromEntries(
    Object.entries(reads[0]).filter(([key, value]) => reads.every((read) => isSame(Object(read)[key], value))),
  );

const readingsOf = async (tables: Table[]): Promise<ReadOptions[]> => (await inBackground("resolve", { tables })).read;

async function resolveData(source: Source): Promise<Resolved | undefined> {
  const { tables, samples, recordings, inForce } = source;
  if (!tables || !samples) return undefined;
  const decisions = recordings
    ? {
        kind: "recordings" as const,
        read: await readingsOf(tables),
        recordings: recordings.decisions,
        extract: samples.recipe,
      }
    : {
        kind: "table" as const,
        ...(await inBackground("resolve", { tables, roles: inForce?.roles, rows: samples.rows })),
      };
  return { ...decisions, fingerprint: fingerprint(source) as string };
}

/** Attached files take the decisions made about them as their own options. */
export async function resolve(analysis: Analysis): Promise<Saved> {
  const source = await readFully(analysis);
  const attached: Record<string, Input> = {};
  for (const [purpose, input] of Object.entries(analysis.attached)) {
    if (!input) continue;
    const found = await outcomeOf(readingJob(alikeReading(input, analysis.read, source))).catch(() => undefined);
    attached[purpose] = { ...input, read: { ...input.read, ...(found && shared(await readingsOf(found.tables))) } };
  }
  return { ...analysis, attached, resolved: await resolveData(source) };
}

/** Version 1 names rows by position, which another reading would shift. */
function withRowKeys(analysis: Analysis, { table, recordings, kind }: Source): Analysis {
  const own = kind === "table" ? table : recordings;
  const rows = analysis.filter.rows.map((row) =>
    own && typeof row === "number" && row < rowCount(own) ? keyOf(own, row) : row,
  );
  return { ...analysis, filter: { ...analysis.filter, rows } };
}

export async function restore({ resolved, isMigrated, ...analysis }: Saved): Promise<Opened> {
  const guessed = await readFully(analysis);
  if (isMigrated) {
    const said = notice(
      "analysis-migrated",
      "This analysis was saved by an earlier Eigenpick, and your choices are kept. What you left automatic (the reading, the roles of columns, the grouping of replicates) was decided anew, so results may differ.",
    );
    return { ...withRowKeys(analysis, guessed), notice: said };
  }
  if (!resolved) return analysis;
  if (fingerprint(guessed) === resolved.fingerprint && isSame(guessed.samples?.recipe, resolved.extract))
    return analysis;
  const { kind, read, roles, recordings = analysis.recordings, extract = analysis.extract } = resolved;
  const stated = { ...analysis, ...applyChoice(analysis, { read: shared(read), roles }), kind, recordings, extract };
  if (fingerprint(await readFully(stated)) === resolved.fingerprint) return stated;
  const said = notice(
    "analysis-reread",
    "This release does not read the data quite as the one that saved it did, so results may differ. Check the Data stage.",
  );
  return { ...stated, notice: said };
}
