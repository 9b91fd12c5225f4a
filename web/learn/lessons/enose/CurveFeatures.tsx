import { XYChart, type XYProps } from "../../../charts/index.ts";
import { columnOf, rowOf } from "../../../charts/matrices.ts";
import { t } from "../../../locale/index.ts";
import { curveFeatureNames } from "../../../locale/methods/curves.ts";
import { tex } from "../../../locale/tex.ts";
import { exposure } from "../../../samples/enose.ts";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";
import { recipe, recordings, signalName, vapourNames } from "./recordings.ts";

const features = ["maximum", "mean", "steady-state", "area", "steepest-rise", "time-to-peak"] as const;
const [sensor] = recordings.sensors;

function Window() {
  const [end, setEnd] = useKept("curvefeatures end", exposure.to);
  const [recording, setRecording] = useKept("curvefeatures recording", 0);
  const whole = { ...recipe(), sensors: [sensor] };
  const options = { ...whole, window: { to: end }, features: [...features] };
  const { curves, times } = ep.correct(recordings, whole);
  const table = ep.extract(recordings, options);
  const values = rowOf(table.x, recording);
  const rules: XYProps["rules"] = [{ name: t(curveFeatureNames.maximum), y: values[0] }];
  return (
    <Lab
      task={[
        "Features are taken from the shaded window. Shorten it: how early could this nose answer? Lengthen it: what becomes of the steady state?",
        "特征取自阴影所示的时间窗。缩短它：电子鼻最早何时就能作出判断？加长它：稳态值会怎样？",
      ]}
      link={{ sample: "enose", extract: options, steps: [{ name: "rank", method: "fisher" }] }}
    >
      <div class="row">
        <Slider label={t("End of the window (s)", "时间窗终点（s）")} value={end} onChange={setEnd} min={5} max={115} />
        <Slider
          label={t("Recording", "测量序号")}
          value={recording}
          onChange={setRecording}
          min={0}
          max={curves.length - 1}
          format={(i) => `${i + 1} · ${vapourNames()[i]}`}
        />
      </div>
      <div class="beside">
        <XYChart
          title={t(`One curve of ${sensor}`, `${sensor} 的一条响应曲线`)}
          height={270}
          x={{ name: t("Time (s)", "时间（s）") }}
          y={{ name: signalName() }}
          series={[{ x: times[recording], y: columnOf(curves[recording], 0) }]}
          spans={[{ name: t("window", "时间窗"), from: 0, to: end }]}
          rules={rules}
        />
        <Results
          caption={t("Its features", "它的特征")}
          head={[t("Feature", "特征"), t("This curve", "本曲线"), t("J_{2} over all recordings", "全部测量的 J_{2}")]}
          rows={features.map((name, j) => [t(curveFeatureNames[name]), values[j], ep.score(table, { features: [j] })])}
        />
      </div>
    </Lab>
  );
}

export function CurveFeatures() {
  return (
    <Part en="Then, a few numbers for each curve" zh="第二步：用几个数概括一条曲线">
      <P
        en="A curve has hundreds of points, and neighbours say almost the same. A few numbers keep most of it. The **maximum** and the **steady state**, the mean of the window’s last tenth, tell how strongly the sensor answers. The **area** averages the noise away. The **steepest rise** tells how fast, and is known before the signal has settled."
        zh="一条曲线有几百个采样点，相邻的点几乎重复，用少数几个数就能概括。**最大值**和**稳态值**（时间窗最后十分之一的均值）反映响应的强弱；**积分面积**能平均掉噪声；**最大上升斜率**反映响应的快慢，不必等信号稳定就能得到。"
      />
      <Formulas
        of={[tex`\max_t s(t)`, tex`\int s(t) \, \mathrm{d}t`, tex`\max_k \frac{s(t_{k+1}) - s(t_k)}{t_{k+1} - t_k}`]}
      />
      <Window />
    </Part>
  );
}
