import { EigenpickError, fail, failType, type Notice } from "../../lib/errors.ts";
import type { Label, Matrix } from "../../lib/types/data.ts";
import { requireTable } from "../cells.ts";
import { checkOptions, either, nameOrIndex, oneOf, type Rule, roleRules } from "../options.ts";
import { quantitiesOf } from "../roles/dataset.ts";
import { fileDoubts, fileWarnings } from "../roles/review.ts";
import type { RecordingOptions, RecordingSet, Table } from "../types.ts";
import { type Cut, cutTable } from "./cut.ts";
import { withoutDropouts } from "./dropouts.ts";
import { guessShape } from "./guess.ts";
import { guessDivision } from "./long.ts";
import { guessGroup, guessLabel, locateNote, readNote, suspectReplicates } from "./notes.ts";
import { pivotSensors } from "./pivot.ts";
import { findTime, timesOf } from "./time.ts";
import { looksWide } from "./wide.ts";

export const recordingRules: Record<string, Rule> = {
  layout: oneOf("files", "long", "wide"),
  recording: nameOrIndex,
  time: either(nameOrIndex, oneOf(null)),
  ...roleRules,
};

const inFile = (file: string, { reason, message, values }: Notice): Notice =>
  file ? { reason, message: `${file}: ${message}`, values: { ...values, file } } : { reason, message, values };

/** Among many files, an error must say which. */
export function blame(file: string, error: unknown): never {
  throw error instanceof EigenpickError ? new EigenpickError(error.code, inFile(file, error)) : error;
}

function within<Result>({ name }: Table, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    blame(name, error);
  }
}

/** A recording's curves with the sensors in the order of the first file's. */
function alignSensors({ table, sensors, recordings }: Cut, first: Cut): Matrix[] {
  const odd =
    first.sensors.find((name) => !sensors.includes(name)) ?? sensors.find((name) => !first.sensors.includes(name));
  if (odd !== undefined) {
    fail(
      "invalid-data",
      "sensors-differ",
      'Only one of "{first}" and "{second}" has numbers for "{sensor}". Give all files the same sensors.',
      {
        first: first.table.name,
        second: table.name,
        sensor: odd,
      },
    );
  }
  const places = first.sensors.map((name) => sensors.indexOf(name));
  if (places.every((place, j) => place === j)) return recordings.map(({ curves }) => curves);
  return recordings.map(({ curves: { data, rows, columns } }) => ({
    data: data.map((_, at) => data[at - (at % columns) + places[at % columns]]),
    rows,
    columns,
  }));
}

function chooseLayout(tables: Table[], options: RecordingOptions): RecordingSet["decisions"]["layout"] {
  if (options.recording !== undefined) return "long";
  const [first] = tables;
  if (tables.every((table) => !findTime(table, undefined) && looksWide(table, true))) return "wide";
  const guess = guessShape(first);
  if (guess) return tables.every((table) => guessShape(table) === guess) ? guess : "files";
  const time = findTime(first, options.time);
  return tables.length === 1 && guessDivision(first, time, time && timesOf(first, time)) ? "long" : "files";
}

/** `readRecordings` for tables that are already read. */
export function toRecordings(input: Table | Table[], options: RecordingOptions = {}): RecordingSet {
  checkOptions(options, recordingRules);
  const given = [input].flat();
  if (given.length === 0) failType("invalid-data", "recordings", "at least one file", input);
  given.forEach(requireTable);
  const tables = given.map((table) => within(table, () => pivotSensors(table, options.strays)));
  const layout = options.layout ?? within(tables[0], () => chooseLayout(tables, options));
  const cuts = tables.map((table, index) => within(table, () => cutTable(table, index, layout, options)));
  const dropouts: Notice[] = [];
  for (const cut of cuts) cut.recordings = cut.recordings.map((recording) => withoutDropouts(recording, dropouts));
  const recordings = cuts.flatMap((cut) => cut.recordings);
  const collect = <Item>(read: (cut: Cut) => Item[]) => cuts.flatMap((cut) => within(cut.table, () => read(cut)));

  const { target = null } = options;
  const { label = target === null ? guessLabel(cuts, layout === "files") : null } = options;
  const set: RecordingSet = {
    sensors: cuts[0].sensors,
    curves: cuts.flatMap((cut) => alignSensors(cut, cuts[0])),
    times: recordings.map(({ times }) => times),
    rowNames: recordings.map(({ name }) => name),
    decisions: { ...options, ...cuts[0].decisions, layout, label, target, group: null },
    warnings: [
      ...tables.flatMap((table) =>
        [...fileDoubts(table), ...fileWarnings(table)].map((warning) => inFile(table.name, warning)),
      ),
      ...dropouts,
    ],
  };
  if (label !== null) set.labels = collect((cut) => readNote(cut, "label", label));
  if (target !== null) {
    set.target = collect((cut) => {
      const [column, rows] = locateNote(cut, "target", target);
      const values = quantitiesOf(cut.table, column, options.strays);
      return rows.map((row) => values[row]);
    });
  }
  const found = options.group === undefined ? guessGroup(cuts, set) : undefined;
  const group = found?.group ?? options.group ?? null;
  set.decisions.group = group;
  if (found) set.grouping = found.why;
  if (group === null) set.warnings.push(...suspectReplicates(cuts[0]));
  else {
    const groups = collect((cut) => readNote(cut, "group", group));
    const recording = set.rowNames[groups.indexOf(null)];
    if (recording !== undefined) {
      fail(
        "invalid-data",
        "recording-without-group",
        'The recording "{recording}" has no group. Give every one a group.',
        { recording },
      );
    }
    set.groups = groups as Label[];
  }
  return set;
}
