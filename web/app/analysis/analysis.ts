import type { DatasetOptions, ReadOptions, RecordingOptions } from "../../data/types.ts";
import type { ExtractOptions } from "../../lib/index.ts";

/** A step, criterion, search, ranking or classifier. The engine checks the options. */
export interface Method {
  name: string;
  [option: string]: unknown;
}

/** Keeps the rows whose cell is in a range, or is none of some values. */
export interface Rule {
  column: string;
  min?: number;
  max?: number;
  without?: string[];
}

/**
 * Names a row by its place in the file, or a recording by its name, so that it is the same one however the files are
 * read. A number is a position in the present reading.
 */
export type RowKey = string | number;

export interface Filter<Row = RowKey> {
  /** Rows of the file, or recordings, that are left out. */
  rows: Row[];
  classes: string[];
  rules: Rule[];
}

/** What the user typed over a cell of a file. */
export interface Correction {
  file: string;
  row: RowKey;
  column: string;
  text: string;
}

/** A recording's class, set by hand; "" for none. */
export interface Relabelling {
  row: RowKey;
  label: string;
}

/** Classes that count as one, under a new name. */
export interface Merge {
  name: string;
  classes: string[];
}

export interface Checking {
  classifier: Method;
  /** For a target. Default: `defaultRegressor`. */
  regressor?: Method;
  folds: number | "leave-one-out";
  /** A share of the rows, in place of `folds`. */
  holdOut?: number;
  /** Scores on the attached test file, in place of either. */
  test?: true;
  /** `"auto"` goes by the size of the table. Default: 1. */
  repeats?: number | "auto";
  /** The sizes on the curve, where a chart wants its own. */
  counts?: number[];
  permutations?: number;
  seed?: number;
}

/** Each reduction is validated with each predictor. */
export interface Comparison {
  reductions: Method[][];
  predictors: Method[];
}

/** A chain of steps with the way it is validated. */
export interface Plan {
  steps: Method[];
  validation: Checking;
}

export interface Pin extends Plan {
  /** Default: what sets it apart from the other pins. */
  name?: string;
}

export type SourceKind = "table" | "recordings";

/** The choices that name columns, rows or classes, and so may not apply to another reading of the files. */
export interface Choices {
  roles: DatasetOptions;
  recordings: RecordingOptions;
  extract: ExtractOptions;
  filter: Filter;
  corrections?: Correction[];
  relabellings?: Relabelling[];
  merges?: Merge[];
}

/** Every choice that the user has made. Results follow from these and the files. */
export interface Settings extends Choices, Plan {
  /** Default: told from the files. */
  kind?: SourceKind;
  read: ReadOptions;
  pins: Pin[];
  comparison?: Comparison;
}

/** "tuning" is the table that wrappers with `tuning: true` score on. */
export type Purpose = "tuning" | "test" | "newSamples";

/** Files that go with the data. They are read as the data was, but for these choices of their own. */
export interface Input {
  files: File[];
  read: ReadOptions;
  roles: DatasetOptions;
}

/** A result that cost the user time, or that a second run would not repeat. */
export interface Kept {
  /** The steps or validations that it answers, as JSON. */
  tasks: string[];
  /** A fingerprint of the data that went in. */
  input: string;
  /** Only searches are saved. */
  isSearch: boolean;
  value: unknown;
}

export interface Analysis extends Settings {
  /** The data. */
  files: File[];
  attached: Partial<Record<Purpose, Input>>;
  /** One list for all versions of an analysis, so that Undo takes nothing from it. */
  kept: Kept[];
}

/** Every decision about the data as it stood on saving, whether the user made it or the reader. */
export interface Resolved extends Partial<Pick<Settings, "roles" | "recordings" | "extract">> {
  kind: SourceKind;
  /** For each file. */
  read: ReadOptions[];
  /** Of the samples that these gave. */
  fingerprint: string;
}

/** What an analysis file holds. */
export interface Saved extends Analysis {
  /** Absent if the files could not be read. */
  resolved?: Resolved;
  /** From version 1, which stored no decisions of the reader. */
  isMigrated?: boolean;
}

export const cleaning: Method[] = [{ name: "impute" }, { name: "one-hot" }];

export const noFilter: Filter<never> = { rows: [], classes: [], rules: [] };

export const defaultRegressor: Method = { name: "least-squares" };

export const defaultSettings: Settings = {
  read: {},
  roles: {},
  recordings: {},
  extract: {},
  filter: noFilter,
  steps: [...cleaning, { name: "standardize" }, { name: "pca", variance: 0.95 }],
  validation: { classifier: { name: "lda" }, folds: 5, repeats: "auto" },
  pins: [],
};

/** A method in its long form, from either form. */
export const toMethod = (method: unknown): Method => (typeof method === "string" ? { name: method } : Object(method));

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The chains that the pins and the comparison hold. */
export const otherChains = ({ pins, comparison }: Settings): Method[][] => [
  ...pins.map(({ steps }) => steps),
  ...(comparison?.reductions ?? []),
];

/** The name that downloads start with. */
export const baseName = ({ files }: Analysis): string =>
  files.length === 1 ? files[0].name.replace(/\.\w+$/, "") : "recordings";
