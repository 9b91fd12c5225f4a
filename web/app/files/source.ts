import {
  type DatasetOptions,
  guessLayout,
  readTable,
  resolveOptions,
  reviewRoles,
  type Table,
  takeRows,
  toDataset,
} from "../../data/index.ts";
import { blame } from "../../data/recordings/join.ts";
import { resolveRoles, valuesFor } from "../../data/roles/roles.ts";
import { fail, type Notice } from "../../lib/errors.ts";
import type { Analysis, Filter, SourceKind } from "../analysis/analysis.ts";
import { describeSamples, keptRows, type Samples } from "./samples.ts";

export interface Tables {
  /** One for each file. */
  tables: Table[];
  kind: SourceKind;
}

function kindOf(tables: Table[]): SourceKind {
  if (guessLayout(tables)) return "recordings";
  if (tables.length === 1) return "table";
  fail("invalid-data", "separate-tables", "These {count} files look like separate tables. Open one at a time.", {
    count: tables.length,
  });
}

export async function readTables({ files, read, kind }: Pick<Analysis, "files" | "kind" | "read">): Promise<Tables> {
  if (kind === "table" && files.length > 1) {
    fail("invalid-data", "several-tables", "A table comes in one file, and {count} were given.", {
      count: files.length,
    });
  }
  const tables: Table[] = [];
  for (const file of files)
    tables.push(await readTable(file, read).catch((error) => blame(files.length > 1 ? file.name : "", error)));
  return { tables, kind: kind ?? kindOf(tables) };
}

/** A notice about the rows that are kept, with its row counted among all. */
const amongAll = <T extends Notice>(rows: number[], notice: T): T =>
  typeof notice.values?.row === "number"
    ? Object.assign(notice, { values: { ...notice.values, tableRow: rows[notice.values.row] } })
    : notice;

const labelsOf = (table: Table, roles: DatasetOptions) =>
  valuesFor("label", table, resolveRoles(table, roles), roles.label);

export function tableSamples(request: { tables: Table[]; roles: DatasetOptions; filter: Filter<number> }): Samples {
  const { tables, roles, filter } = request;
  const [table] = tables;
  // A stray word matters only if its row is kept, so the classes come first.
  const labels =
    filter.classes.length + filter.rows.length + filter.rules.length > 0 ? labelsOf(table, roles) : undefined;
  const rows = keptRows(table.rows, filter, labels, table);
  const kept = rows.length < table.rows ? takeRows(table, rows) : table;
  try {
    // The page asks the doubts itself, so results need not repeat them.
    const { warnings: _, grouping, ...data } = toDataset(kept, roles);
    const review = reviewRoles(kept, roles);
    const warnings = review.warnings.map((warning) => amongAll(rows, warning));
    return { ...describeSamples(data, rows, labels ?? data.labels, filter), ...review, warnings };
  } catch (error) {
    throw amongAll(rows, error as Notice);
  }
}

/** Each table's reading with every decision stated, and the roles that the first one's kept `rows` come to. */
export function resolveTables({ tables, roles, rows }: { tables: Table[]; roles?: DatasetOptions; rows?: number[] }) {
  const kept = rows && rows.length < tables[0].rows ? [takeRows(tables[0], rows)] : tables;
  const readings = kept.map((table) => resolveOptions(table, roles));
  return { read: readings.map(({ read }) => read), roles: readings[0].roles };
}
