// What PLS has besides scores and loadings: its fit against the number of components, and each feature's importance.
import { useMemo } from "preact/hooks";
import { RankingChart, XYChart, type XYSeries } from "../../charts/index.ts";
import type { PlsModel } from "../../lib/index.ts";
import { formatNumber, t } from "../../locale/index.ts";
import { Pending } from "../../ui/Pending.tsx";
import { defaultRegressor, type Method } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import { type Chain, type StepResult, stepJob } from "../compute/chain.ts";
import { validationJob } from "../compute/validation.ts";
import { namesOf, pickedIn } from "../compute/views.ts";
import { Card } from "../ui/Card.tsx";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { formatArea, scoreName } from "./scores.ts";

const leastShown = 10;

/** `chain` ends in the PLS step. It is fitted again with more components, to show where they stop helping. */
export function PlsFit({
  chain,
  model,
  onChange,
}: {
  chain: Chain;
  model: PlsModel;
  onChange: (step: Method) => void;
}) {
  const { samples, results } = chain;
  const { step, input } = results[results.length - 1];
  const kept = model.outputNames.length;
  const components = Math.max(kept, Math.min(leastShown, input.x.columns, input.x.rows - 1));
  const fitting = stepJob(samples, input, { ...step, components, orthogonal: undefined });
  const wider = fitting.value?.model?.kind === "pls" ? fitting.value.model : undefined;
  const counts = wider?.outputNames.map((_, k) => k + 1) ?? [];
  // Least squares on the scores is PLS regression, whose held-out R² is Q².
  const checking = { ...analysis.value.validation, regressor: defaultRegressor, permutations: undefined, counts };
  const validating =
    fitting.value && validationJob({ samples, results: [...results.slice(0, -1), fitting.value] }, checking);
  const curve = validating?.value?.curve;
  const heldOutName = samples.data.labels ? scoreName(samples.data, checking) : "Q²";
  const series = useMemo(
    (): XYSeries[] => [
      { name: "R²X", x: counts, y: wider?.cumulativeRatio ?? [], mark: "line-points" },
      { name: "R²Y", x: counts, y: wider?.cumulativeR2y ?? [], mark: "line-points" },
      {
        name: heldOutName,
        x: curve?.map(({ count }) => count) ?? [],
        y: curve?.map(({ score }) => score) ?? [],
        mark: "line-points",
      },
    ],
    [wider, curve, heldOutName],
  );
  if (!wider) return <Pending job={fitting} doing={t("Fitting more components", "拟合更多成分")} />;
  const best = curve?.length ? curve.reduce((best, point) => (point.score > best.score ? point : best)) : undefined;
  const enough = best && curve?.find(({ score }) => score >= best.score - best.standardError)?.count;
  const sheet: Sheet = {
    title: t("Fit by number of components", "各成分数下的拟合"),
    rows: counts.length,
    columns: [
      { name: t("Components", "成分个数"), cell: (k) => counts[k] },
      { name: "R²X", cell: (k) => wider.cumulativeRatio[k], format: formatArea },
      { name: "R²Y", cell: (k) => wider.cumulativeR2y[k], format: formatArea },
      { name: heldOutName, cell: (k) => curve?.find(({ count }) => count === counts[k])?.score, format: formatArea },
    ],
  };
  return (
    <>
      <Card>
        <XYChart
          title={t("Fit against components", "拟合优度与成分个数")}
          series={series}
          x={{ name: t("Components", "成分个数"), integer: true }}
          y={{ name: t("Cumulative", "累计值") }}
          rules={[{ name: t("Kept", "当前"), x: kept }]}
        />
        {validating && <Pending job={validating} doing={t("Cross-validation", "交叉验证")} />}
        <div class="card-heading">
          <p class="hint">
            {t("R² only rises. Choose by the held-out curve.", "R² 只会上升，应根据留出样本的曲线选择成分个数。")}
          </p>
          {enough && enough !== kept && (
            <button type="button" class="small" onClick={() => onChange({ ...step, components: enough })}>
              {t(`Keep ${enough}`, `保留 ${enough} 个`)}
            </button>
          )}
        </div>
      </Card>
      <SheetCard sheet={sheet} isMarked={(k) => k < kept} />
    </>
  );
}

export function Importance({ model, result }: { model: PlsModel; result: StepResult }) {
  const { vip, coefficients, classes } = model;
  const names = useMemo(() => namesOf(model), [model]);
  const ranking = useMemo(() => {
    const order = [...vip.keys()].sort((a, b) => vip[b] - vip[a]);
    return { scores: vip, order, features: order.filter((j) => vip[j] > 1) };
  }, [model]);
  const { order } = ranking;
  const coefficient = t("Coefficient", "回归系数");
  const responses = classes.length > 0 ? classes.map((label) => `${coefficient} (${label})`) : [coefficient];
  const sheet: Sheet = {
    title: t("VIP and coefficients", "VIP 与回归系数"),
    rows: order.length,
    columns: [
      { name: t("Feature", "特征"), cell: (place) => names[order[place]] },
      { name: "VIP", cell: (place) => vip[order[place]], format: formatArea },
      ...responses.map((name, k) => ({
        name,
        cell: (place: number) => coefficients.data[k * coefficients.columns + order[place]],
        format: formatNumber,
      })),
    ],
  };
  const picked = pickedIn(result.input);
  return (
    <>
      <Card>
        <RankingChart
          title={t("Importance in the projection (VIP)", "变量投影重要性（VIP）")}
          ranking={ranking}
          names={names}
          scoreName="VIP"
          sides={[t("Above 1", "大于 1"), t("Up to 1", "不大于 1")]}
          picked={picked}
        />
      </Card>
      <SheetCard
        sheet={sheet}
        picked={picked}
        index={(place) => order[place]}
        isMarked={(place) => vip[order[place]] > 1}
      />
    </>
  );
}
