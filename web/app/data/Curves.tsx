import { useMemo, useState } from "preact/hooks";
import { RadarChart, SensorCurvesChart } from "../../charts/index.ts";
import { columnOf } from "../../charts/matrices.ts";
import type { RecordingSet } from "../../data/types.ts";
import type { Matrix, Recordings, TimeWindow } from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import { engine } from "../../ui/engine.ts";
import { Checkbox, Select } from "../../ui/fields.tsx";
import { job } from "../../ui/job.ts";
import { Await } from "../../ui/Pending.tsx";
import { inForce, takeRecordings } from "../compute/source.ts";
import { pickedIn } from "../compute/views.ts";
import type { Samples } from "../files/samples.ts";
import { Card } from "../ui/Card.tsx";
import { excludeSamples } from "./choices.ts";

interface Props {
  recordings: RecordingSet;
  samples: Samples;
}

function CurvePlot({
  set,
  sensor,
  samples,
  isRaw,
}: {
  set: Recordings<Matrix>;
  sensor?: string;
  samples: Samples;
  isRaw: boolean;
}) {
  const { baseline, window } = inForce.value.extract;
  const column = Math.max(0, set.sensors.indexOf(sensor ?? ""));
  const curves = useMemo(
    () =>
      set.curves.map((curve, row) => ({
        name: samples.rowNames[row],
        group: set.labels?.[row] ?? undefined,
        time: set.times?.[row],
        values: columnOf(curve, column),
      })),
    [set, column],
  );
  const spans = useMemo(() => {
    const end = curves.reduce(
      (latest, { time, values }) => Math.max(latest, time?.[time.length - 1] ?? values.length),
      0,
    );
    const span = (name: string, { from, to }: TimeWindow = {}) =>
      from === undefined && to === undefined ? [] : [{ name, from: from ?? 0, to: to ?? end }];
    const spans = [
      ...span(t("Baseline", "基线"), baseline === "minimum" ? {} : baseline),
      ...span(t("Window", "时间窗"), window),
    ];
    return isRaw ? spans : [];
  }, [curves, baseline, window, t.language]);
  const name = set.sensors[column];
  return (
    <SensorCurvesChart
      title={t(`Response of ${name}`, `${name} 的响应曲线`)}
      curves={curves}
      spans={spans}
      picked={pickedIn(samples)}
    />
  );
}

export function Curves({ recordings, samples }: { recordings: RecordingSet; samples?: Samples }) {
  const [sensor, setSensor] = useState<string>();
  const [isCorrected, setCorrected] = useState(false);
  const { extract } = inForce.value;
  const sensors = extract.sensors ?? recordings.sensors;
  const options = isCorrected ? extract : ({ correction: "none", fillGaps: true, sensors } as const);
  const picked = samples ? pickedIn(samples).value : [];
  return (
    <Card>
      {samples && (
        <Await
          doing={t("Drawing the curves", "正在绘制曲线")}
          job={job(samples, ["curves", options], async () =>
            (await engine()).correct(takeRecordings(recordings, samples.rows), options),
          )}
        >
          {(set) => <CurvePlot set={set} sensor={sensor} samples={samples} isRaw={!isCorrected} />}
        </Await>
      )}
      <div class="controls">
        <Select
          label={t("Sensor", "传感器")}
          value={sensors.find((name) => name === sensor) ?? sensors[0]}
          choices={sensors.map((value) => ({ value, label: value }))}
          onChange={setSensor}
        />
        <Checkbox label={t("Corrected and windowed", "校正并截取之后")} value={isCorrected} onChange={setCorrected} />
        {samples && picked.length > 0 && (
          <button type="button" onClick={() => excludeSamples(samples, picked)}>
            {t(`Exclude the selected (${picked.length})`, `排除所选（${picked.length}）`)}
          </button>
        )}
      </div>
    </Card>
  );
}

export function SensorRadar({ recordings, samples }: Props) {
  const { extract } = inForce.value;
  const means = job(samples, ["radar", extract], async () => {
    const ep = await engine();
    const { recipe, ...data } = await ep.extract(takeRecordings(recordings, samples.rows), {
      ...extract,
      features: ["mean"],
    });
    const { means, classes } = await ep.scatter(data);
    return { means, classes, names: recipe.sensors };
  });
  return (
    <Card>
      <Await job={means} doing={t("Averaging", "正在求均值")}>
        {(radar) => <RadarChart {...radar} title={t("Mean response of each sensor", "各传感器的平均响应")} />}
      </Await>
    </Card>
  );
}
