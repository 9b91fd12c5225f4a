import {
  type DatasetOptions,
  guessLayout,
  readTable,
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

export async function readTables({ files, read, kind }: Pick<Analysis, "files" | "kind" | "read">): Promise<Tables> {
  if (kind === "table" && files.length > 1) {
    fail("invalid-data", "several-tables", "A table comes in one file, and {count} were given.", {
      count: files.length,
    });
  }
  const tables: Table[] = [];
  for (const file of files)
    tables.push(await readTable(file, read).catch((error) => blame(files.length > 1 ? file.name : "", error)));
  return { tables, kind: kind ?? (tables.length > 1 || guessLayout(tables[0]) ? "recordings" : "table") };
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
    const data = toDataset(kept, roles);
    const warnings = reviewRoles(kept, roles).warnings.map((warning) => amongAll(rows, warning));
    return { ...describeSamples(data, rows, labels ?? data.labels, filter), warnings };
  } catch (error) {
    throw amongAll(rows, error as Notice);
  }
}
