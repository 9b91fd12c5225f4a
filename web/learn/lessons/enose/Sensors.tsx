import { useMemo, useState } from "preact/hooks";
import type { ExtractOptions } from "../../../lib/index.ts";
import { formatNumber, formatPercent, t } from "../../../locale/index.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Projected } from "../../parts/Projected.tsx";
import { P, Part } from "../../parts/text.tsx";
import { correction, recipe, recordings, vapourNames } from "./recordings.ts";

const validation = { classifier: "lda", folds: "leave-one-out" } as const;

export function Sensors() {
  const [count, setCount] = useState(1);
  const extract: ExtractOptions = { ...recipe(), features: ["maximum", "area"] };
  const search = { criterion: "det-ratio", search: "exhaustive", byGroup: true, count } as const;
  const steps = [{ name: "select", ...search }, { name: "standardize" }, { name: "pca", components: 2 }] as const;
  const { chosen, scores, accuracy } = useMemo(() => {
    const data = ep.extract(recordings, extract);
    return {
      chosen: ep.select(data, search),
      scores: { ...ep.transform(ep.fit(data, { steps }), data), labels: vapourNames() },
      accuracy: ep.validate(data, { ...validation, steps: [steps[0]], counts: [] }).score,
    };
  }, [count, correction.value, t.language]);
  return (
    <Part en="Last, choose the sensors" zh="第三步：优化传感器阵列">
      <P
        en="Now each recording is a row of a table, here with the maximum and the area of every sensor, and the earlier lessons apply. But a nose gets cheaper only when a whole sensor goes, so the search takes or leaves each sensor’s features together. The criterion is J_{5}, which favours separation in several directions."
        zh="现在每次测量成了表格中的一行（这里取每个传感器的最大值和积分面积），前几课的方法都可以用了。不过只有去掉整个传感器才能降低成本，所以搜索时同一传感器的特征同进同退。判据采用 J_{5}，它偏向在多个方向上都可分的子集。"
      />
      <Lab
        task={[
          "How few sensors tell all the vapours apart? The correction that you chose above applies here too.",
          "最少用几个传感器就能区分所有气体？上面所选的基线校正在这里同样生效。",
        ]}
        link={{ sample: "enose", extract, steps: [steps[0]], validation }}
      >
        <Slider
          label={t("Sensors", "传感器个数")}
          value={count}
          onChange={setCount}
          min={1}
          max={recordings.sensors.length}
        />
        <Projected title={t("PCA of the chosen sensors", "所选传感器的主成分得分")} data={scores} height={320} />
        <Facts
          facts={[
            [t("Best sensors", "最优传感器组合"), chosen.groups?.join(" ") ?? ""],
            ["J₅", formatNumber(chosen.score)],
            [t("Leave-one-out accuracy of LDA", "LDA 的留一法准确率"), formatPercent(accuracy)],
          ]}
        />
      </Lab>
      <P
        en="J_{5} is monotone, so it goes on rising even for a sensor that answers to nothing. To decide how many to keep, look at the accuracy on held-out recordings."
        zh="J_{5} 具有单调性，即使加入毫无响应的传感器它也会上升。要决定保留几个，应当看留出样本上的准确率。"
      />
    </Part>
  );
}
