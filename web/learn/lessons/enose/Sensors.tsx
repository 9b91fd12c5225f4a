import { useMemo } from "preact/hooks";
import type { Correction, ExtractOptions } from "../../../lib/index.ts";
import { formatPercent, t } from "../../../locale/index.ts";
import { correctionNames } from "../../../locale/methods/curves.ts";
import { exposure } from "../../../samples/enose.ts";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Projected } from "../../parts/Projected.tsx";
import { Results } from "../../parts/Results.tsx";
import { P, Part } from "../../parts/text.tsx";
import { correction, corrections, recipe, recordings, vapourNames } from "./recordings.ts";

const validation = { classifier: "lda", folds: "leave-one-out" } as const;

/** Once the sensors have answered. A window with clean air in it would let LDA find the baseline by itself. */
const plateau = { from: 30, to: exposure.to };

const extraction = (correction: Correction): ExtractOptions => ({
  ...recipe(),
  correction,
  features: ["maximum", "area"],
  window: plateau,
});
const tables = corrections.map((name) => ep.extract(recordings, extraction(name)));

/** What the corrections' accuracies show. */
function describeCorrections([raw, ...corrected]: number[]): string {
  const best = Math.max(...corrected);
  const [before, after] = [raw, best].map((share) => formatPercent(share));
  return best > raw
    ? t(
        `The better correction raises the accuracy from ${before} to ${after}.`,
        `较好的那种校正使准确率从 ${before} 升到 ${after}。`,
      )
    : t(
        `Here no correction beats the raw signal’s ${before}. Removing the drift cannot part vapours to which the chosen sensors answer alike: add a sensor.`,
        `此时各种校正都没有超过原始信号的 ${before}。所选传感器对某些气体的响应相同时，消除漂移也无法把它们分开：请再加一个传感器。`,
      );
}

export function Sensors() {
  const [count, setCount] = useKept("sensors count", 2);
  const search = { criterion: "det-ratio", search: "exhaustive", byGroup: true, count } as const;
  const steps = [{ name: "select", ...search }, { name: "standardize" }, { name: "pca", components: 2 }] as const;
  const runs = useMemo(
    () =>
      tables.map((data) => ({
        chosen: ep.select(data, search),
        accuracy: ep.validate(data, { ...validation, steps: [steps[0]], counts: [] }).score,
      })),
    [count],
  );
  const shown = corrections.indexOf(correction.value);
  const scores = useMemo(
    () => ({ ...ep.transform(ep.fit(tables[shown], { steps }), tables[shown]), labels: vapourNames() }),
    [count, shown, t.language],
  );
  return (
    <Part en="Last, choose the sensors" zh="第三步：优化传感器阵列">
      <P
        en={`Now each recording is a row of a table, here with every sensor’s maximum and area from ${plateau.from} to ${plateau.to} s, and the earlier lessons apply. But a nose gets cheaper only when a whole sensor goes, so the search takes or leaves each sensor’s features together. The criterion is J_{5}, which favours separation in several directions.`}
        zh={`现在每次测量成了表格中的一行（这里取每个传感器在 ${plateau.from}～${plateau.to} s 内的最大值和积分面积），前几课的方法都可以用了。不过只有去掉整个传感器才能降低成本，所以搜索时同一传感器的特征同进同退。判据采用 J_{5}，它偏向在多个方向上都可分的子集。`}
      />
      <Lab
        task={[
          "How few sensors tell all the vapours apart? The picture uses the correction that you chose above.",
          "最少用几个传感器就能区分所有气体？图中使用上面所选的基线校正。",
        ]}
        link={{ sample: "enose", extract: extraction(correction.value), steps: [steps[0]], validation }}
      >
        <Slider
          label={t("Sensors", "传感器个数")}
          value={count}
          onChange={setCount}
          min={1}
          max={recordings.sensors.length}
        />
        <div class="beside">
          <Projected title={t("PCA of the chosen sensors", "所选传感器的主成分得分")} data={scores} height={320} />
          <div class="stack">
            <Results
              caption={t("LDA, leaving one recording out", "LDA 的留一法验证")}
              head={[t("Correction", "基线校正"), t("Best sensors", "最优组合"), "J_{5}", t("Accuracy", "准确率")]}
              marked={shown}
              words={1}
              rows={runs.map(({ chosen, accuracy }, k) => [
                t(correctionNames[corrections[k]]),
                chosen.groups?.join(" "),
                chosen.score,
                formatPercent(accuracy),
              ])}
            />
            <p class="reading" aria-live="polite">
              {describeCorrections(runs.map(({ accuracy }) => accuracy))}
            </p>
          </div>
        </div>
      </Lab>
      <P
        en="J_{5} is monotone, so it goes on rising even for a sensor that answers to nothing. To decide how many to keep, look at the accuracy on held-out recordings."
        zh="J_{5} 具有单调性，即使加入毫无响应的传感器它也会上升。要决定保留几个，应当看留出样本上的准确率。"
      />
    </Part>
  );
}
