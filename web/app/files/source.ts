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
import { fail } from "../../lib/errors.ts";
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

export function tableSamples(request: { tables: Table[]; roles: DatasetOptions; filter: Filter }): Samples {
  const { tables, roles, filter } = request;
  const [table] = tables;
  // A stray word matters only if its row is kept.
  const whole = toDataset(table, { ...roles, strays: "missing" });
  const rows = keptRows(table.rows, filter, whole.labels, table);
  const kept = rows.length < table.rows ? takeRows(table, rows) : table;
  const isWhole = kept === table && !table.columns.some(({ strays }) => strays);
  const { warnings } = reviewRoles(kept, roles);
  return { ...describeSamples(isWhole ? whole : toDataset(kept, roles), rows, whole.labels), warnings };
}
