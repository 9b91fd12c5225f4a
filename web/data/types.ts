import type { Notice } from "../lib/errors.ts";
import type { ColumnRef, Dataset, Feature, Matrix } from "../lib/types/data.ts";
import type { Recordings } from "../lib/types/signal.ts";

/** A file's bytes, or its text. */
export type Source = string | Blob | ArrayBuffer | ArrayBufferView;

export type Decimal = "." | ",";

/** How the cells of one column are read. */
export interface ColumnReading {
  /** Marks of a missing value that are values in this column of text, such as `["NA"]` for North America. */
  keep?: string[];
  /** Whether an empty cell repeats the one above. */
  fillDown?: boolean;
  /** Whether values that differ only in case, width or spacing are one. Default: false. */
  merge?: boolean;
}

/** Each option overrides a guess. */
export interface ReadOptions {
  /** The file's name. Default: that of a `File`. */
  name?: string;
  /** Any label that `TextDecoder` knows, such as "big5" or "shift_jis". */
  encoding?: string;
  /** Where the file comes from, such as "zh-CN". It only hints at the encoding. Default: the runtime's. */
  locale?: string;
  /** One character. " " stands for any run of spaces and tabs, and "  " for a run of two or more. */
  delimiter?: string;
  decimal?: Decimal;
  /** Whether the columns have names. */
  header?: boolean;
  /** The file has a sample in each column. Default: false. */
  transpose?: boolean;
  /** What becomes of last rows that look like totals or means of the others. Default: "skip" where the file leaves no doubt. */
  totals?: "skip" | "keep";
  /** By a column's name. A name that the file lacks is passed over, so that several files can share the options. */
  columns?: Record<string, ColumnReading>;
  /** A workbook's sheet or a MAT-file's matrix, by name or by index from 0. Default: the first that holds a table. */
  sheet?: string | number;
}

/** A line of the file, counted from 1, that is neither the header nor a sample. */
export interface SkippedLine {
  line: number;
  text: string;
}

/** How the file was read. The fields that `ReadOptions` shares can be changed and passed back. */
export interface Decisions {
  format: "text" | "xlsx" | "xls" | "ods" | "arff" | "libsvm" | "orange" | "mat";
  /** Absent for a binary format, and for text given as a string. */
  encoding?: string;
  /** Only for the format "text". */
  delimiter?: string;
  decimal: Decimal;
  header: boolean;
  transpose: boolean;
  totals: NonNullable<ReadOptions["totals"]>;
  /** Absent if no column needed a decision. */
  columns?: Record<string, ColumnReading>;
  sheet?: string;
  /** All the sheets of a workbook, or the matrices of a MAT-file. */
  sheets?: string[];
  /** Titles, comments, units and totals: the first 100. */
  skipped: SkippedLine[];
}

/** "feature" is a quantity and "category" a feature with levels. The first identifier names the rows. */
export type Role = "feature" | "category" | "label" | "target" | "identifier" | "group" | "ignored";

/** A column's cells. `cellText` reads one of them. */
export interface Cells {
  /** Unique in the table. A column with no name in the file goes by x1, x2, … after its position. */
  name: string;
  /** Whether the file gave the name. */
  named: boolean;
  /** A number for each row or, with `levels`, an index into them. NaN is missing, or a stray. */
  values: Float64Array;
  /** The distinct values of a text column, sorted. A column of numbers has none. */
  levels?: string[];
  /** By row, the cells of a column of numbers that their value does not spell: "007", "12 mg", a stray. */
  written?: Record<number, string>;
  /** By row, the count of decimals of a short fraction that ends in 0, such as 1.10; else 0. */
  decimals?: Uint8Array;
  /** The count of missing cells. */
  missing: number;
  /** The rows where text stands in a column of numbers. */
  strays?: number[];
  /** In a transposed table, the line of the file that holds the column. */
  line?: number;
  /** The role that the file's format declares. No guess overrules it. */
  declared?: Role;
}

export interface Column extends Cells {
  /** The guess, which `toDataset` follows unless told otherwise. */
  role: Role;
  /** Why. */
  reason: Notice;
}

/**
 * A piece of a name. A name's parts are its runs of letters and its runs of digits: "S01_2" has S, 01 and 2.
 * `start` and `end` count parts as `Array.slice` does, so `{ end: -1 }` gives "S01" and `{ end: 1 }` gives "S".
 */
export interface NamePart {
  /** The column of names. Default: the identifier, or the names of the recordings. */
  column?: ColumnRef;
  start?: number;
  end?: number;
  /** In place of `start` and `end`: a regular expression, whose first group or else whole match is the piece. */
  pattern?: string;
}

/** One answer to a doubt. `applyChoice` lays its options over those in use. */
export interface Choice extends Notice {
  /** Whether this is the reading in force while the doubt is open. One choice of each doubt is. */
  taken: boolean;
  /** For `readTable`. */
  read?: ReadOptions;
  /** For `toDataset`. */
  roles?: DatasetOptions;
}

/** A decision that changes the numbers, and that the file cannot settle. */
export interface Doubt extends Notice {
  choices: Choice[];
  /** The first lines of the file that it concerns, from 1. */
  lines?: number[];
  /** The columns that it concerns. */
  columns?: string[];
}

/** Plain data, which can be posted between threads. */
export interface Table {
  /** The file's name, or "". */
  name: string;
  rows: number;
  /** Each row's line in the file, from 1. Empty in a transposed table. */
  lines: number[];
  /** In the file's order. */
  columns: Column[];
  decisions: Decisions;
  /** What seems to mark replicates. `toDataset` groups by itself only where each group has one label. */
  suggestedGroup?: string | NamePart;
  /** About the file, then about the guessed roles. `reviewRoles` gives the list for other roles. */
  warnings: Notice[];
  /** About the file, then about the guessed roles. An ordinary file has none. `reviewRoles` gives the list for other roles. */
  doubts: Doubt[];
}

/** Groups the rows whose features and label are identical. */
export interface Copies {
  copies: true;
  column?: undefined;
}

/** A column goes by name, or by index from the file's first field. Roles that are not given keep their guess. */
export interface DatasetOptions {
  /** The classes; null for none. */
  label?: ColumnRef | NamePart | null;
  /** A quantity to predict, in place of a guessed label; null for none. */
  target?: ColumnRef | null;
  /**
   * What marks the replicates of one subject; `{ copies: true }` groups identical rows, and null groups none.
   * Default: a repeating identifier or stem of names that has one label for each value, else many exact copies.
   */
  group?: ColumnRef | NamePart | Copies | null;
  /** Columns to leave out, besides the identifiers. */
  ignore?: ColumnRef[];
  /** Any column's role, by its name. The options above take precedence. */
  roles?: Record<string, Role>;
  /** A model's `schema`: the features are then those of its columns that the file has, each of the kind that the model takes. */
  schema?: Feature[];
  /** What becomes of text in a numeric feature or target. Default: "refuse". */
  strays?: "refuse" | "missing";
}

export interface TableDataset extends Dataset<Matrix> {
  schema: Feature[];
  /** The doubts that are open, which results repeat. */
  warnings: Notice[];
  /** Why there are `groups`, if no option asked for them. */
  grouping?: Notice;
}

/** What a table gives under some `DatasetOptions`. */
export interface Review {
  /** One for each column. */
  roles: Role[];
  warnings: Notice[];
  /** Those that the options leave open. */
  doubts: Doubt[];
  /** Why there are groups, if no option asked for them. */
  grouping?: Notice;
}

/**
 * "files": a table per recording, with a row per time. "long": a row per time, and a column that names the recording.
 * "wide": a row per recording, and columns named by sensor and time, such as "S1_t0".
 */
export type RecordingLayout = "files" | "long" | "wide";

/** Each option overrides a guess. */
export interface RecordingOptions {
  layout?: RecordingLayout;
  /** The column that names the recording, in a long table. */
  recording?: ColumnRef;
  /** The column of times; null counts the rows instead. */
  time?: ColumnRef | null;
  /** A column, or a part of the recordings' names; null for none. For files, the default is the name less its number. */
  label?: ColumnRef | NamePart | null;
  target?: ColumnRef | null;
  /** Default: an identifier, or a stem of the names, that recordings of one label share. */
  group?: ColumnRef | NamePart | null;
  /** Numeric columns that are not sensors. */
  ignore?: ColumnRef[];
  /** What becomes of text in a sensor's column. Default: "refuse". */
  strays?: "refuse" | "missing";
}

/** A `File`, or a name with its content. */
export type NamedSource = Blob | { name: string; source: Source };

export interface RecordingSet extends Recordings<Matrix> {
  rowNames: string[];
  /** What was given or guessed, in a form that can be changed and passed back. */
  decisions: RecordingOptions & { layout: RecordingLayout };
  /** The files' open doubts are among them. */
  warnings: Notice[];
  /** Why there are `groups`, if no option asked for them. */
  grouping?: Notice;
}

export interface WriteOptions {
  /** Default: ",", or ";" with a decimal comma. */
  delimiter?: string;
  /** Default: ".". */
  decimal?: Decimal;
  /** Starts with the byte-order mark by which Excel knows UTF-8. Default: true. Leave it out for the clipboard. */
  bom?: boolean;
  /** The headings of a dataset's other columns. Defaults: "id", "group_id", "class" and "target". */
  headings?: { rowNames?: string; groups?: string; labels?: string; target?: string };
}

/** Null, undefined and NaN are written as empty cells. */
export type CsvCell = string | number | boolean | null | undefined;
