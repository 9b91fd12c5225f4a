import { useMemo } from "preact/hooks";
import { XYChart, type XYSeries } from "../../charts/index.ts";
import { columnOf } from "../../charts/matrices.ts";
import type { LassoPath as Path } from "../../lib/index.ts";
import { formatNumber, t } from "../../locale/index.ts";
import { Card } from "../ui/Card.tsx";
import { SheetTools } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";

const most = { named: 8, drawn: 100 };

/** The coefficients as the penalty falls, and the held-out loss by which it was chosen. */
export function LassoPath({ path, names }: { path: Path; names: string[] }) {
  const { penalties, features, coefficients, losses, standardErrors = [], chosen } = path;
  const lossName = t("Held-out loss", "留出样本的损失");
  const [paths, errors] = useMemo((): XYSeries[][] => {
    // Far below the chosen penalty the coefficients grow until they flatten all else.
    const near = penalties.filter((penalty) => penalty >= penalties[chosen] / 4);
    const lines = features.slice(0, most.drawn).map(
      (j, k): XYSeries => ({
        x: near,
        y: columnOf(coefficients, k).slice(0, near.length),
        ...(k < most.named ? { name: names[j], color: k } : { color: "muted" }),
      }),
    );
    const shifted = (by: number) => ({
      x: penalties,
      y: losses?.map((loss, i) => loss + by * standardErrors[i]) ?? [],
    });
    const band = [-1, 1].map(
      (by): XYSeries => ({ ...shifted(by), name: t("± 1 s.e.", "± 1 标准误"), mark: "dashed", color: "muted" }),
    );
    return [
      [...lines.slice(most.named), ...lines.slice(0, most.named)],
      [{ ...shifted(0), name: lossName }, ...band],
    ];
  }, [path, t.language]);
  if (features.length === 0) return null;
  const x = { name: t("Penalty λ", "惩罚系数 λ"), log: true };
  const rules = [{ name: `λ = ${formatNumber(penalties[chosen], 3)}`, x: penalties[chosen] }];
  const sheet: Sheet = {
    title: t("Lasso path", "Lasso 路径"),
    rows: penalties.length,
    columns: [
      { name: x.name, cell: (i) => penalties[i] },
      ...(losses ? [{ name: lossName, cell: (i: number) => losses[i] }] : []),
      ...features.map((j, k) => ({ name: names[j], cell: (i: number) => coefficients.data[i * features.length + k] })),
    ],
  };
  return (
    <>
      <Card>
        <XYChart
          title={sheet.title}
          series={paths}
          x={x}
          y={{ name: t("Standardised coefficient", "标准化系数") }}
          rules={rules}
        />
        <div class="card-heading">
          <p class="hint">
            {t(
              "Features enter from the right. The first to enter are named.",
              "特征自右向左依次进入模型；图例列出最先进入的几个。",
            )}
            {features.length > most.drawn &&
              t(` The first ${most.drawn} are drawn.`, `图中只画出前 ${most.drawn} 个。`)}
          </p>
          <SheetTools sheet={sheet} />
        </div>
      </Card>
      {losses && (
        <Card>
          <XYChart
            title={t("Choice of the penalty", "惩罚系数的选择")}
            series={errors}
            x={x}
            y={{ name: lossName }}
            rules={rules}
          />
        </Card>
      )}
    </>
  );
}
