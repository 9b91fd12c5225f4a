import { useMemo, useState } from "preact/hooks";
import { AccuracyChart, CandidatesChart, CriterionPathChart, SearchStepsChart } from "../../charts/index.ts";
import { treeOf } from "../../charts/search/tree.ts";
import type { Selection, Trace } from "../../lib/index.ts";
import { formatCount, formatNumber, t } from "../../locale/index.ts";
import { verdictOf } from "../../locale/verdicts.ts";
import { Select } from "../../ui/fields.tsx";
import { identity } from "../../ui/job.ts";
import { TreeWalk } from "../../ui/TreeWalk.tsx";
import type { Method } from "../analysis/analysis.ts";
import type { StepResult } from "../compute/chain.ts";
import { counted, featureCount, listed } from "../data/summary.ts";
import type { Samples } from "../files/samples.ts";
import { nameOf } from "../steps/methods.ts";
import { usedFor } from "../steps/wording.ts";
import { Card, Statistic } from "../ui/Card.tsx";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { Matrices } from "./Explore.tsx";
import { ScorePicture } from "./ScorePicture.tsx";

const mostNamesShown = 60;

function Winner({ model, scoreName }: { model: Selection; scoreName: string }) {
  const chosen = model.groups ?? model.names;
  const size = model.groups
    ? `${counted(chosen.length, "group", "组")} (${featureCount(model.names.length)})`
    : featureCount(chosen.length);
  const verdict = <span class={model.optimal ? "badge good" : "badge"}>{t(verdictOf(model))}</span>;
  return (
    <Card wide title={t(`Chosen: ${size}`, `已选 ${size}`)} tools={verdict}>
      <ul class="chips chosen" aria-label={t("Chosen features", "所选特征")}>
        {chosen.slice(0, mostNamesShown).map((name) => (
          <li class="chip">{name}</li>
        ))}
        {chosen.length > mostNamesShown && <li>…</li>}
      </ul>
      <dl class="statistics">
        <Statistic name={scoreName} value={formatNumber(model.score, 5)} />
        {!model.optimal && model.upperBound !== undefined && (
          <Statistic name={t("No subset exceeds", "最优值上界")} value={formatNumber(model.upperBound, 5)} />
        )}
        <Statistic name={t("Subsets scored", "已评估的子集")} value={formatCount(model.evaluations)} />
        {model.shrinkage > 0 && (
          <Statistic name={t("Shrinkage λ", "收缩系数 λ")} value={formatNumber(model.shrinkage)} />
        )}
      </dl>
    </Card>
  );
}

function Candidates({ trace, names, scoreName }: { trace: Trace; names: string[]; scoreName: string }) {
  const [wanted, setWanted] = useState(0);
  const at = Math.min(wanted, trace.steps.length - 1);
  const choices = trace.steps.slice(0, 500).map(({ action, chosen }, value) => {
    const move = action === "add" ? t("add", "加入") : t("remove", "剔除");
    return { value, label: `${value + 1}. ${move} ${chosen === undefined ? t("nothing", "（无）") : names[chosen]}` };
  });
  return (
    <Card>
      <CandidatesChart step={trace.steps[at]} names={names} scoreName={scoreName} />
      <div class="controls">
        <Select label={t("Round", "轮次")} value={at} choices={choices} onChange={setWanted} />
      </div>
    </Card>
  );
}

function searchSheets({ subsets, path }: Selection, names: string[], scoreName: string): Sheet[] {
  const named = (columns: number[]): string => listed([...new Set(columns.map((j) => names[j]))], Infinity);
  const format = (score: number) => formatNumber(score, 5);
  const best: Sheet = {
    title: t("Best subsets", "最优子集"),
    rows: subsets.length,
    columns: [
      { name: t("Rank", "名次"), cell: (i) => i + 1 },
      { name: scoreName, cell: (i) => subsets[i].score, format },
      { name: t("Features", "特征"), cell: (i) => named(subsets[i].features) },
    ],
  };
  const moves: Sheet = {
    title: t("Path of the search", "搜索路径"),
    rows: path.length,
    columns: [
      { name: t("Step", "步"), cell: (i) => i + 1 },
      { name: t("Size", "规模"), cell: (i) => path[i].size },
      { name: t("Score", "判据值"), cell: (i) => path[i].score, format },
      { name: t("Added", "加入"), cell: (i) => named(path[i].added) },
      { name: t("Removed", "剔除"), cell: (i) => named(path[i].removed) },
    ],
  };
  return [best, moves].filter(({ rows }) => rows > 0);
}

interface Props {
  samples: Samples;
  result: StepResult;
  model: Selection;
  onChange: (step: Method) => void;
}

function Tree({ result, model, names, onChange }: Props & { names: string[] }) {
  const tree = useMemo(() => treeOf(model, names), [model]);
  const search = usedFor(result, "search");
  const isTextbook = search.tree === "textbook";
  const count = (model.groups ?? model.features).length;
  if (!tree) {
    return model.trace?.truncated ? (
      <div class="message wide">
        <p>
          {t(
            `The record of the search ends before the tree of size ${count}.`,
            `搜索记录在规模为 ${count} 的树之前就已结束。`,
          )}
        </p>
        <button type="button" onClick={() => onChange({ ...result.step, count })}>
          {t(`Search size ${count} alone`, `只搜索规模 ${count}`)}
        </button>
      </div>
    ) : null;
  }
  return (
    <Card wide>
      <TreeWalk key={identity(model)} trace={tree} names={names} chosen={model.features} />
      <div class="controls">
        <button
          type="button"
          onClick={() => onChange({ ...result.step, search: { ...search, tree: isTextbook ? "fast" : "textbook" } })}
        >
          {isTextbook
            ? t("Search the fast tree", "改用快速搜索树")
            : t("Search the textbook's tree", "改用教材的搜索树")}
        </button>
      </div>
    </Card>
  );
}

export function SearchResults(props: Props) {
  const { samples, result, model } = props;
  // Columns that are chosen together go by their group's name.
  const names = useMemo(() => model.schema.map(({ name, group }) => (model.groups && group) || name), [model]);
  const scoreName = nameOf("criteria", usedFor(result, "criterion").name);
  const { trace, path, sizeScores } = model;
  const sizes = useMemo(
    () => sizeScores && [{ name: t("Cross-validated", "交叉验证"), points: sizeScores }],
    [model, t.language],
  );
  return (
    <div class="cards">
      <Winner model={model} scoreName={scoreName} />
      {trace && trace.nodes.length > 0 && <Tree {...props} names={names} />}
      {path.length > 1 && (
        <Card>
          <CriterionPathChart selection={model} names={names} scoreName={scoreName} />
        </Card>
      )}
      {path.length > 1 && (
        <Card>
          <SearchStepsChart selection={model} names={names} scoreName={scoreName} />
        </Card>
      )}
      <ScorePicture wide samples={samples} result={result} />
      {trace && trace.steps.length > 0 && trace.nodes.length === 0 && (
        <Candidates trace={trace} names={names} scoreName={scoreName} />
      )}
      {sizes && (
        <Card>
          <AccuracyChart
            title={t("How the size was chosen", "特征个数的确定")}
            curves={sizes}
            chosen={(model.groups ?? model.features).length}
            counted={model.groups ? "groups" : "features"}
            measure={samples.data.labels ? "accuracy" : "r2"}
          />
        </Card>
      )}
      <Matrices data={result.output} />
      {searchSheets(model, names, scoreName).map((sheet) => (
        <SheetCard wide sheet={sheet} />
      ))}
    </div>
  );
}
