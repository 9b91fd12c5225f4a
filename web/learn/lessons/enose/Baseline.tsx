import { useMemo } from "preact/hooks";
import { SensorCurvesChart } from "../../../charts/index.ts";
import { columnOf } from "../../../charts/matrices.ts";
import type { ExtractOptions } from "../../../lib/index.ts";
import { formatNumber, t } from "../../../locale/index.ts";
import { correctionNames } from "../../../locale/methods/curves.ts";
import { tex } from "../../../locale/tex.ts";
import { exposure } from "../../../samples/enose.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Options } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";
import { correction, corrections, recipe, recordings, signalName, vapourNames } from "./recordings.ts";

const { sensors, rowNames = [] } = recordings;

function Curves() {
  const [sensor, setSensor] = useKept("baseline sensor", sensors[0]);
  const options: ExtractOptions = { ...recipe(), sensors: [sensor], features: ["maximum"] };
  const curves = useMemo(() => {
    const { curves, times } = ep.correct(recordings, { ...recipe(), sensors: [sensor] });
    return vapourNames().map((group, i) => ({
      name: rowNames[i],
      group,
      time: times[i],
      values: columnOf(curves[i], 0),
    }));
  }, [sensor, correction.value, t.language]);
  const peaks = ep.extract(recordings, options);
  return (
    <Lab
      task={[
        "Switch the correction off, and watch S1’s vapours mingle. Then go through the sensors: which ones tell the vapours apart?",
        "关掉校正，S1 上各种气体的曲线就混在了一起。再逐个查看传感器：哪些能区分气体？",
      ]}
      link={{ sample: "enose", extract: options, steps: [{ name: "rank", method: "fisher" }] }}
    >
      <div class="row">
        <Options
          label={t("Correction", "基线校正")}
          value={correction.value}
          onChange={(value) => (correction.value = value)}
          choices={corrections.map((value) => ({
            value,
            label: t(correctionNames[value]),
          }))}
        />
        <Options
          label={t("Sensor", "传感器")}
          value={sensor}
          onChange={setSensor}
          choices={sensors.map((value) => ({ value, label: value }))}
        />
      </div>
      <SensorCurvesChart
        title={t(`${sensor} in ${curves.length} recordings`, `${sensor} 的 ${curves.length} 次测量`)}
        curves={curves}
        xName={t("Time (s)", "时间（s）")}
        yName={signalName()}
        spans={[{ name: t("vapour", "进样"), ...exposure }]}
      />
      <Facts facts={[[t("J₂ of the curves’ maximum", "曲线最大值的 J₂"), formatNumber(ep.score(peaks), 3)]]} />
    </Lab>
  );
}

export function Baseline() {
  return (
    <Part en="First, remove the drift" zh="第一步：消除基线漂移">
      <P
        en={`An **electronic nose** is an array of gas sensors, each of which answers to many vapours, but in different proportions. Here ${sensors.length} sensors sit in clean air, meet a vapour, and recover. A sensor’s resting signal, its **baseline** x₀, drifts from one recording to the next. Subtracting x₀ removes an added drift; dividing by it as well removes a drift in gain.`}
        zh={`**电子鼻**是一个气体传感器阵列：每个传感器对多种气体都有响应，只是强弱不同。这里的 ${sensors.length} 个传感器先处在洁净空气中，接触气体后再逐渐恢复。传感器静息时的信号称为**基线** x₀，它在各次测量之间会漂移。减去 x₀ 可消除加性漂移，再除以 x₀ 则可消除乘性漂移。`}
      />
      <Formulas of={[tex`s(t) = \frac{x(t) - x_0}{x_0}`]} />
      <Curves />
    </Part>
  );
}
