// The recipe that turns curves into features.
import { useRef } from "preact/hooks";
import type { RecordingSet } from "../../data/types.ts";
import type { ExtractOptions, TimeWindow } from "../../lib/index.ts";
import { formTexts } from "../../locale/forms.ts";
import { type Phrase, t } from "../../locale/index.ts";
import { correctionNames, curveFeatureNames } from "../../locale/methods/curves.ts";
import { Checkbox, Checkboxes, type Choice, NumberField, Select } from "../../ui/fields.tsx";
import { editPart } from "../analysis/store.ts";
import { inForce, samples } from "../compute/source.ts";
import { Card } from "../ui/Card.tsx";

const choicesOf = <T extends string>(names: Record<T, Phrase>): Choice<T>[] =>
  Object.entries<Phrase>(names).map(([value, label]) => ({ value: value as T, label: t(label) }));

const set = (change: ExtractOptions): void => editPart("extract", change);

function Span({
  name,
  value = {},
  onChange,
}: {
  name: string;
  value?: TimeWindow;
  onChange: (span: TimeWindow) => void;
}) {
  return (
    <>
      <NumberField
        label={t(`${name} from`, `${name}起点`)}
        placeholder={t("start", "开头")}
        value={value.from}
        onChange={(from) => onChange({ ...value, from })}
      />
      <NumberField
        label={t(`${name} to`, `${name}终点`)}
        placeholder={t("end", "结尾")}
        value={value.to}
        onChange={(to) => onChange({ ...value, to })}
      />
    </>
  );
}

export function Extraction({ recordings }: { recordings: RecordingSet }) {
  const { extract } = inForce.value;
  const defaults = useRef<ExtractOptions>({});
  if (samples.value?.recipe) defaults.current = samples.value.recipe;
  const {
    correction = defaults.current.correction,
    features = defaults.current.features ?? [],
    baseline = "minimum",
  } = extract;
  const number = (key: "smooth" | "every" | "length" | "steadyShare" | "harmonics") => (
    <NumberField
      label={t(formTexts[key].label)}
      value={extract[key]}
      placeholder={String(samples.value?.recipe?.[key] ?? "")}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const times = recordings.times?.[0];
  const early = Math.ceil(recordings.curves[0].rows / 20) - 1;
  return (
    <Card title={t("From curves to features", "从曲线提取特征")}>
      <div class="fields">
        <Select
          label={t(formTexts.correction.label)}
          value={correction}
          choices={choicesOf(correctionNames)}
          onChange={(correction) => set({ correction })}
        />
        <Select
          label={t(formTexts.baseline.label)}
          value={baseline === "minimum"}
          choices={[
            { value: true, label: t("The curve's minimum", "曲线最小值") },
            { value: false, label: t("Mean over a time", "一段时间的均值") },
          ]}
          onChange={(isMinimum) =>
            set({ baseline: isMinimum ? "minimum" : { to: times ? times[early] - times[0] : early } })
          }
        />
        {baseline !== "minimum" && (
          <Span name={t("Baseline", "基线")} value={baseline} onChange={(baseline) => set({ baseline })} />
        )}
        <Span name={t(formTexts.window.label)} value={extract.window} onChange={(window) => set({ window })} />
      </div>
      <Checkboxes
        label={t(formTexts.features.label)}
        value={features}
        choices={choicesOf(curveFeatureNames)}
        onChange={(features) => set({ features })}
      />
      <details>
        <summary>{t("Sensors, smoothing and resampling", "传感器、平滑与重采样")}</summary>
        <div class="fields">
          {number("smooth")}
          {number("every")}
          {number("length")}
          {features.includes("steady-state") && number("steadyShare")}
          {features.includes("fourier") && number("harmonics")}
          <Checkbox
            label={t(formTexts.fillGaps.label)}
            value={extract.fillGaps ?? false}
            onChange={(fillGaps) => set({ fillGaps })}
          />
        </div>
        <Checkboxes
          label={t(formTexts.sensors.label)}
          value={extract.sensors ?? recordings.sensors}
          choices={recordings.sensors.map((value) => ({ value, label: value }))}
          onChange={(sensors) => sensors.length > 0 && set({ sensors })}
        />
      </details>
    </Card>
  );
}
