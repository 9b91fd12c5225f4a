import { useState } from "preact/hooks";
import { sequence } from "../../../charts/plot/ranges.ts";
import type { Selection } from "../../../lib/index.ts";
import { formatCount, formatFixed, formatNumber, t } from "../../../locale/index.ts";
import { searches } from "../../../locale/methods/searches.ts";
import { job } from "../../../ui/job.ts";
import { Await } from "../../../ui/Pending.tsx";
import { Facts } from "../../elements/Facts.tsx";
import { ep, worker } from "../../parts/engine.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { simulate } from "../../parts/simulate.ts";
import { P, Part } from "../../parts/text.tsx";

const [columns, count] = [100, 10];
const exact = { search: "branch-and-bound", count } as const;

/** Like a spectrum: each column is correlated with its neighbours, and every seventh differs between the classes. */
const data = simulate({ seed: 2, perClass: 200 }, (label, { normal }) => {
  let background = normal();
  return sequence(columns).map((j) => {
    background = 0.6 * background + 0.8 * normal();
    return background + (j % 7 === 3 ? label * (1 - j / 200) : 0);
  });
});
const { subsets } = ep.estimate(data, exact);

const proof = () =>
  job(data, [], async ({ signal, progress }) => {
    const remote = await worker();
    const started = performance.now();
    const best = await remote.select(data, {
      ...exact,
      signal,
      onProgress: ({ fraction, best }) => progress(fraction, best.score),
    });
    return { best, seconds: (performance.now() - started) / 1000 };
  });

function Outcome({ best, seconds }: { best: Selection; seconds: number }) {
  const rivals = (["individual", "forward"] as const).map(
    (search) => [search, ep.select(data, { search, count })] as const,
  );
  return (
    <>
      <Facts
        facts={[
          [
            t("Result", "结论"),
            best.optimal ? t("Proven optimal", "已证明最优") : t("Stopped, not proven", "已停止，未证明"),
          ],
          [t("Seconds", "用时（秒）"), formatNumber(seconds, 2)],
          [t("Subsets scored, of any size", "评价过的子集（含各种大小）"), formatCount(best.evaluations)],
          ...(best.optimal
            ? [[t("Subsets spared, at least", "至少省去的子集"), formatCount(subsets - best.evaluations)] as const]
            : []),
        ]}
      />
      {!best.optimal && (
        <div class="row">
          <button type="button" onClick={() => proof().start()}>
            {t("Run again", "重新运行")}
          </button>
        </div>
      )}
      <Results
        caption={t("Against the shortcuts", "与次优搜索比较")}
        head={[t("Search", "搜索方法"), "J_{2}", t("Features chosen", "所选特征的序号")]}
        words={2}
        marked={rivals.length}
        rows={[...rivals, [exact.search, best] as const].map(([search, { score, features }]) => [
          t(searches[search].name),
          formatFixed(score, 4),
          features.map((j) => j + 1).join(", "),
        ])}
      />
    </>
  );
}

export function Proof() {
  const [started, setStarted] = useState(false);
  return (
    <Part en={`The best ${count} of ${columns}, with proof`} zh={`${columns} 选 ${count}，并证明最优`}>
      <P
        en={`There are ${formatCount(subsets)} ways to choose ${count} of ${columns} features. No heuristic can know that it has found the best of them. Branch and bound can, here on a tree built for speed and with tighter bounds than the textbook’s.`}
        zh={`从 ${columns} 个特征中选 ${count} 个，共有 ${formatCount(subsets)} 种选法。启发式算法无从知道自己是否找到了最好的一种，分支定界法却可以。这里使用的是比教材更快的搜索树和更紧的界。`}
      />
      <Lab
        task={[
          `${data.x.length} samples of two classes, with ${columns} correlated features. The search runs on your own device.`,
          `两类共 ${data.x.length} 个样本，${columns} 个彼此相关的特征。搜索就在你的设备上进行。`,
        ]}
        data={data}
        link={{ steps: [{ name: "select", ...exact, trace: false }] }}
      >
        {started ? (
          <Await job={proof()} doing={t("Searching", "搜索")}>
            {(outcome) => <Outcome {...outcome} />}
          </Await>
        ) : (
          <div class="row">
            <button type="button" class="primary" onClick={() => setStarted(true)}>
              {t("Find and prove the best subset", "求出最优子集并证明")}
            </button>
          </div>
        )}
      </Lab>
      <P
        en="The time depends on the data: when many subsets score almost alike, few branches can be cut, and the worst case remains exponential. And what is proven is the best J_{2} on these samples, not the best accuracy on new ones."
        zh="用时取决于数据：若大量子集的判据值相差无几，能剪去的分支就很少，最坏情况仍是指数级的。另外，被证明最优的是这批样本上的 J_{2}，而不是新样本上的准确率。"
      />
    </Part>
  );
}
