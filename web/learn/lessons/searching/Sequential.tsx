import { useState } from "preact/hooks";
import { CandidatesChart, SearchStepsChart, Stepper } from "../../../charts/index.ts";
import type { Selection } from "../../../lib/index.ts";
import { formatCount, formatFixed, formatNumber, t } from "../../../locale/index.ts";
import { searches } from "../../../locale/methods/searches.ts";
import { tex } from "../../../locale/tex.ts";
import { Options } from "../../parts/controls.tsx";
import { ep, sampleData } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const { data, names } = await sampleData("wine");
const count = 5;
const methods = [{ name: "forward" }, { name: "backward" }, { name: "plus-l-minus-r", l: 2, r: 1 }] as const;
const runs = methods.map((search) => ep.select(data, { search, count, trace: true }));
const best = ep.select(data, { search: "exhaustive", count });

const lacking = (selection: Selection, other: Selection): string =>
  other.names.filter((name) => !selection.names.includes(name)).join(", ");

function Steps({ selection }: { selection: Selection }) {
  const { path, trace } = selection;
  const rounds = trace?.steps ?? [];
  const [step, setStep] = useState(1);
  // Backward search's path starts with the full set, for which there was no round.
  const shown = step + path.length - rounds.length;
  const { added, removed, score } = path[shown - 1];
  const [name, value] = [names[added[0] ?? removed[0]], formatNumber(score, 5)];
  return (
    <>
      <Stepper step={step} count={rounds.length} onChange={setStep} />
      <p aria-live="polite">
        {added.length > 0
          ? t(`Adding ${name} gains most: J₂ = ${value}.`, `加入 ${name} 增益最大：J₂ = ${value}。`)
          : t(`Removing ${name} loses least: J₂ = ${value}.`, `剔除 ${name} 损失最小：J₂ = ${value}。`)}
      </p>
      <div class="beside">
        <CandidatesChart step={rounds[step - 1]} names={names} scoreName="J₂" height={320} />
        <SearchStepsChart selection={selection} names={names} shown={shown} scoreName="J₂" />
      </div>
    </>
  );
}

function Searches() {
  const [chosen, setChosen] = useKept("sequential chosen", 0);
  const labels = [...methods.map(({ name }) => name), "exhaustive" as const].map((name) => t(searches[name].name));
  return (
    <Lab
      task={[
        `Step through each search for the best ${count} of wine’s ${names.length} features. Watch what becomes of ${lacking(best, runs[0])}.`,
        `逐步观察每种方法如何从葡萄酒的 ${names.length} 个特征中选出 ${count} 个，留意 ${lacking(best, runs[0])} 的去留。`,
      ]}
      link={{ sample: "wine", steps: [{ name: "select", search: methods[chosen], count }] }}
    >
      <Options
        label={t("Search", "搜索方法")}
        value={chosen}
        onChange={setChosen}
        choices={methods.map((_, value) => ({ value, label: labels[value] }))}
      />
      <Steps key={chosen} selection={runs[chosen]} />
      <Results
        caption={t("Where each search ends", "各方法的最终结果")}
        head={[t("Search", "搜索方法"), "J_{2}", t("Subsets scored", "评价次数"), t("The best?", "是否最优")]}
        marked={chosen}
        rows={[...runs, best].map((run, k) => [
          labels[k],
          formatFixed(run.score, 4),
          formatCount(run.evaluations),
          lacking(run, best) ? t("no", "否") : t("yes", "是"),
        ])}
      />
    </Lab>
  );
}

export function Sequential() {
  const [kept, missed] = [lacking(best, runs[0]), lacking(runs[0], best)];
  const { l, r } = methods[2];
  return (
    <Part en="One feature at a time" zh="顺序搜索">
      <P
        en={`**Forward search** (SFS) starts with nothing, and adds the feature x^{+} that does best beside those already chosen. **Backward search** (SBS) starts with everything, and removes the feature x^{−} that is missed least. Neither can undo a step. **Plus-l-minus-r** can: it alternates l additions with r removals, here ${l} and ${r}.`}
        zh={`**顺序前进法**（SFS）从空集开始，每次加入与已选特征配合最好的 x^{+}。**顺序后退法**（SBS）从全部特征开始，每次剔除损失最小的 x^{−}。两者都不能反悔。**增 l 减 r 法**则可以：它交替地加入 l 个、剔除 r 个特征，这里 l = ${l}，r = ${r}。`}
      />
      <Formulas
        of={[
          tex`x^+ = \operatorname*{arg\,max}_{x \notin X} J(X \cup \{x\})`,
          tex`x^- = \operatorname*{arg\,max}_{x \in X} J(X \setminus \{x\})`,
        ]}
      />
      <Searches />
      <P
        en={`Forward search takes ${kept} and is then stuck with it, though the best ${count} have ${missed} in its place. The other two find the best subset here, but only an exact search can tell us so.`}
        zh={`顺序前进法选入 ${kept} 之后就无法再去掉它，而最优的 ${count} 个特征中取代它的是 ${missed}。另外两种方法这次找到了最优子集，但只有与穷举法对照，我们才知道这一点。`}
      />
    </Part>
  );
}
