// Charts of a table as it is: one feature's distribution, and how the features go together.
import { useMemo, useState } from "preact/hooks";
import { HeatMapChart, HistogramChart, RadarChart } from "../../charts/index.ts";
import { columnOf } from "../../charts/matrices.ts";
import { t } from "../../locale/index.ts";
import { matrixNames } from "../../locale/methods/index.ts";
import { NameSelect, Select } from "../../ui/fields.tsx";
import { Await } from "../../ui/Pending.tsx";
import { namesOf, pickedIn, scatterJob } from "../compute/views.ts";
import type { Data, Samples } from "../files/samples.ts";
import { Card } from "../ui/Card.tsx";
import { SheetTools } from "../ui/Grid.tsx";
import { matrixSheet } from "../ui/sheet.ts";

const largestMap = 128;
const mostSpokes = 24;

const quantitiesOf = ({ schema }: Data): number[] => [...schema.keys()].filter((j) => !schema[j].levels);

/** Follows the column picked in any chart or table of the same data. */
export function Histogram({ samples, data, first = 0 }: { samples: Samples; data: Data; first?: number }) {
  const picked = pickedIn(data);
  const quantities = useMemo(() => quantitiesOf(data), [data]);
  const names = useMemo(() => quantities.map((j) => data.schema[j].name), [quantities]);
  const column = [picked.value.at(-1), first, quantities[0]].find((j) => j !== undefined && !data.schema[j]?.levels);
  const values = useMemo(() => columnOf(data.x, column ?? 0), [data, column]);
  if (column === undefined) return null;
  const { name } = data.schema[column];
  return (
    <Card>
      <HistogramChart height={380} values={values} name={name} labels={data.labels} picked={pickedIn(samples)} />
      <div class="controls">
        <NameSelect
          label={t("Feature", "特征")}
          value={name}
          names={names}
          onChange={(name) => (picked.value = [quantities[names.indexOf(name)]])}
        />
      </div>
    </Card>
  );
}

/** The correlations and scatter matrices, and with a few features the class means. */
export function Matrices({ data, showMeans }: { data: Data; showMeans?: boolean }) {
  const [wanted, setWanted] = useState<keyof typeof matrixNames>("correlation");
  const quantities = useMemo(() => quantitiesOf(data), [data]);
  // Of a wide table, evenly spaced columns, which suits spectra.
  const stride = Math.ceil(quantities.length / largestMap);
  const columns = useMemo(() => quantities.filter((_, at) => at % stride === 0), [quantities]);
  const names = useMemo(() => namesOf({ schema: columns.map((j) => data.schema[j]) }), [columns]);
  if (columns.length < 2) return null;
  const moments = scatterJob(data, columns);
  const kinds = data.labels
    ? (["correlation", "within", "between", "total"] as const)
    : (["correlation", "total"] as const);
  const kind = kinds.find((kind) => kind === wanted) ?? "correlation";
  const hasRadar = showMeans && data.labels && columns.length > 2 && columns.length <= mostSpokes;
  return (
    <>
      <Card>
        <Await job={moments} doing={t("Computing the matrices", "正在计算矩阵")}>
          {(scatter) => (
            <HeatMapChart
              title={t(matrixNames[kind])}
              matrix={scatter[kind]}
              names={names}
              limit={kind === "correlation" ? 1 : undefined}
              picked={columns.length === data.x.columns ? pickedIn(data) : undefined}
            />
          )}
        </Await>
        {stride > 1 && (
          <p class="hint">{t(`One feature in every ${stride} is shown.`, `每 ${stride} 个特征显示一个。`)}</p>
        )}
        <div class="controls">
          <Select
            label={t("Matrix", "矩阵")}
            value={kind}
            choices={kinds.map((value) => ({ value, label: t(matrixNames[value]) }))}
            onChange={setWanted}
          />
          {moments.value && <SheetTools sheet={matrixSheet(t(matrixNames[kind]), moments.value[kind], names, names)} />}
        </div>
      </Card>
      {hasRadar && moments.value && (
        <Card>
          <RadarChart means={moments.value.means} classes={moments.value.classes} names={names} />
        </Card>
      )}
    </>
  );
}
