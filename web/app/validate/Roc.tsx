import { useContext, useMemo } from "preact/hooks";
import { classInks } from "../../charts/classes.ts";
import { AllClasses, XYChart, type XYSeries } from "../../charts/index.ts";
import type { Validation } from "../../lib/index.ts";
import { formatPercent, t } from "../../locale/index.ts";
import { formatArea } from "../results/scores.ts";
import { Card } from "../ui/Card.tsx";
import { SheetCard, SheetTools } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";

const mostCurves = 8;

/** Each class against the rest. Of many classes, the largest. */
export function Roc({ validation: { roc = [], classes, confusion } }: { validation: Validation }) {
  const all = useContext(AllClasses);
  const defined = [...roc.keys()].filter((k) => roc[k].auc !== undefined);
  const series = useMemo((): XYSeries[] => {
    const sizes = classes.map(
      (_, k) => confusion?.data.slice(k * classes.length, (k + 1) * classes.length).reduce((a, b) => a + b, 0) ?? 0,
    );
    const largest = [...defined].sort((a, b) => sizes[b] - sizes[a]).slice(0, mostCurves);
    const shown = defined.filter((k) => largest.includes(k));
    const inks = classInks(
      shown.map((k) => classes[k]),
      all,
    );
    const curves = shown.map((k, place) => ({
      name: `${classes[k]} (AUC ${formatArea(roc[k].auc ?? Number.NaN)})`,
      x: roc[k].falsePositiveRates,
      y: roc[k].truePositiveRates,
      color: inks[place],
    }));
    return [{ x: [0, 1], y: [0, 1], mark: "dashed", color: "muted" }, ...curves];
  }, [roc, all]);
  const corners = useMemo(() => defined.flatMap((k) => roc[k].falsePositiveRates.map((_, i) => [k, i])), [roc]);
  if (defined.length === 0) return null;
  const [across, up] = [t("1 − specificity", "1 − 特异度"), t("Recall (sensitivity)", "召回率（灵敏度）")];
  const sheet: Sheet = {
    title: t("ROC curves", "ROC 曲线"),
    rows: corners.length,
    columns: [
      { name: t("Class", "类别"), cell: (row) => String(classes[corners[row][0]]) },
      { name: across, cell: (row) => roc[corners[row][0]].falsePositiveRates[corners[row][1]] },
      { name: up, cell: (row) => roc[corners[row][0]].truePositiveRates[corners[row][1]] },
    ],
  };
  const range = { min: -0.02, max: 1.02, percent: true };
  return (
    <Card>
      <XYChart title={sheet.title} series={series} x={{ name: across, ...range }} y={{ name: up, ...range }} />
      <div class="card-heading">
        <p class="hint">
          {defined.length > mostCurves
            ? t(
                `The ${mostCurves} largest classes, each against the rest.`,
                `样本最多的 ${mostCurves} 类，各自对其余类别。`,
              )
            : t("Each class against the rest.", "每一类对其余类别。")}
        </p>
        <SheetTools sheet={sheet} />
      </div>
    </Card>
  );
}

export function ClassMeasures({ validation }: { validation: Validation }) {
  const { classes, recall, precision, specificity, f1, roc } = validation;
  const shares = (name: string, values: Validation["recall"]) => ({
    name,
    cell: (k: number) => values?.[k],
    format: formatPercent,
    isText: false,
  });
  const sheet: Sheet = {
    title: t("Measures by class", "各类别的指标"),
    rows: classes.length,
    columns: [
      { name: t("Class", "类别"), cell: (k) => String(classes[k]) },
      shares(t("Recall", "召回率"), recall),
      shares(t("Specificity", "特异度"), specificity),
      shares(t("Precision", "精确率"), precision),
      { ...shares("F1", f1), format: formatArea },
      { name: "AUC", cell: (k) => roc?.[k].auc, format: formatArea },
    ],
  };
  return <SheetCard sheet={sheet} />;
}
