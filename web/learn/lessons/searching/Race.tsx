import { useState } from "preact/hooks";
import { Stepper, XYChart } from "../../../charts/index.ts";
import type { Selection } from "../../../lib/index.ts";
import { formatCount, formatFixed, t } from "../../../locale/index.ts";
import { searches } from "../../../locale/methods/searches.ts";
import { tex } from "../../../locale/tex.ts";
import { job } from "../../../ui/job.ts";
import { Await } from "../../../ui/Pending.tsx";
import { Reseed } from "../../parts/controls.tsx";
import { ep, sampleData, worker } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { Formulas, Item, P, Part } from "../../parts/text.tsx";

const { data, names } = await sampleData("sonar");
const count = 10;
const budget = 20_000;
const laps = 40;
/** Each is set to use about the whole budget. */
const runners = [
  { name: "annealing", start: "random", iterations: 400 },
  { name: "tabu", start: "random", iterations: 40 },
  { name: "genetic", start: "random", generations: 340 },
] as const;
const forward = ep.select(data, { search: "forward", count });

const race = (seed: number) =>
  job(runners, [seed], async () => {
    const remote = await worker();
    return Promise.all(runners.map((search) => remote.select(data, { search, count, seed, maxEvaluations: budget })));
  });

function Standings({ runs }: { runs: Selection[] }) {
  const [lap, setLap] = useState(laps);
  const spent = (budget * lap) / laps;
  const paths = runs.map(({ path }) => path.filter(({ evaluations }) => evaluations <= spent));
  const leads = paths.map((path) => path[path.length - 1]);
  const labels = runners.map(({ name }) => t(searches[name].name));
  const [scored, bestSoFar] = [t("Subsets scored", "评价次数"), t("Best J₂ so far", "目前最好的 J₂")];
  return (
    <>
      <XYChart
        title={t("The race", "比赛过程")}
        height={300}
        x={{ name: scored, min: 0, max: 1.04 * budget }}
        y={{ name: bestSoFar, min: 0.75 * forward.score }}
        rules={[{ name: t(searches.forward.name), y: forward.score }]}
        series={paths.map((path, k) => ({
          name: labels[k],
          mark: "step",
          x: [...path.map(({ evaluations }) => evaluations), spent],
          y: [...path, leads[k]].map(({ score }) => score),
        }))}
      />
      <Stepper step={lap} count={laps} onChange={setLap} />
      <Results
        caption={t(`After ${formatCount(spent)} subsets`, `评价 ${formatCount(spent)} 个子集之后`)}
        head={[t("Search", "搜索方法"), bestSoFar, t("Found at subset", "找到时的评价次数")]}
        rows={leads.map(({ score, evaluations }, k) => [labels[k], formatFixed(score, 4), formatCount(evaluations)])}
      />
    </>
  );
}

export function Race() {
  const [seed, setSeed] = useKept("race seed", 1);
  return (
    <Part en="A race of heuristics" zh="启发式算法的比赛">
      <P
        en="When the criterion is not monotone, or the tree is too large, we give up the proof and search with some randomness. Each of these has its own way out of a local optimum."
        zh="判据不单调或搜索树太大时，只好放弃最优性的保证，改用带随机性的搜索。下面三种算法各有跳出局部最优的办法。"
      />
      <ul>
        <Item
          en="**Simulated annealing** swaps features at random, and sometimes accepts a worse subset, less often as the temperature T falls. In the classical rule below, ΔJ is the change in J. Here one feature leaves, and its successor is drawn from all candidates with weights e^{J/T}."
          zh="**模拟退火算法**随机交换特征，有时也接受较差的子集，温度 T 越低接受得越少。经典的接受准则见下式，ΔJ 为判据的变化量。这里的做法是每次移出一个特征，再按权重 e^{J/T} 从所有候选中抽取接替者。"
        />
        <Item
          en="**Tabu search** always makes the best swap, even a worse one, but may not undo its recent moves."
          zh="**禁忌搜索算法**每步都做最好的交换，即使结果变差；近期的操作记入禁忌表，不得撤销。"
        />
        <Item
          en="A **genetic algorithm** keeps a population of subsets, and breeds the fitter ones by crossover and mutation."
          zh="**遗传算法**维持一个由子集组成的种群，让适应度高的个体通过交叉和变异产生后代。"
        />
      </ul>
      <Formulas of={[tex`P = \min(1, e^{\Delta J / T})`]} />
      <Lab
        task={[
          `All three start at random and look for the best ${count} of ${names.length} features, on the same budget. Replay the race, then draw again: does the same one win?`,
          `三种算法都从随机子集出发，以相同的评价次数从 ${names.length} 个特征中选 ${count} 个。回放比赛，再换个种子：赢家还是同一个吗？`,
        ]}
        link={{ sample: "sonar", steps: [{ name: "select", search: runners[0], count, seed, maxEvaluations: budget }] }}
      >
        <div class="row">
          <Reseed seed={seed} onChange={setSeed} />
        </div>
        <Await job={race(seed)} doing={t("Racing", "比赛")}>
          {(runs) => <Standings key={seed} runs={runs} />}
        </Await>
      </Lab>
    </Part>
  );
}
