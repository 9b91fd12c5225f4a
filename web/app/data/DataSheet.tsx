import { useMemo } from "preact/hooks";
import { namingColumn } from "../../data/roles/roles.ts";
import { t } from "../../locale/index.ts";
import { columnFor, recordings, roles, table } from "../compute/source.ts";
import { pickedIn } from "../compute/views.ts";
import type { Data, Samples } from "../files/samples.ts";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet, SheetColumn } from "../ui/sheet.ts";

export const sampleColumn = ({ rowNames }: Samples): SheetColumn => ({
  name: t("Sample", "样本"),
  cell: (row) => rowNames[row],
});

/** Identifiers, labels and groups go by the names that the file gave them. */
const headings = () => ({
  rowNames: table.value && !recordings.value ? namingColumn(table.value, roles.value)?.name : undefined,
  labels: columnFor("label"),
  target: columnFor("target"),
  groups: columnFor("group"),
});

export function dataSheet(title: string, samples: Samples, data: Data): Sheet {
  const { x, schema, labels, target } = data;
  const features = schema.map(({ name, levels }, j) => ({
    name,
    cell: (row: number) => (levels ? levels[x.data[row * x.columns + j]] : x.data[row * x.columns + j]),
  }));
  const columns: SheetColumn[] = [sampleColumn(samples)];
  if (labels) columns.push({ name: t("Class", "类别"), cell: (row) => String(labels[row] ?? "") });
  if (target) columns.push({ name: t("Target", "目标值"), cell: (row) => target[row] });
  return {
    title,
    rows: x.rows,
    columns: columns.concat(features),
    csv: { content: { ...data, rowNames: samples.rowNames }, headings: headings() },
  };
}

/** The samples as some step leaves them, linked to the charts. */
export function DataSheet({
  title,
  samples,
  data,
  wide,
}: {
  title: string;
  samples: Samples;
  data: Data;
  wide?: boolean;
}) {
  const sheet = useMemo(() => dataSheet(title, samples, data), [title, samples, data]);
  return <SheetCard sheet={sheet} picked={pickedIn(samples)} wide={wide} />;
}
