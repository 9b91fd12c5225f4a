import { useMemo, useState } from "preact/hooks";
import { componentPrefix, LoadingsChart, ScreeChart } from "../../charts/index.ts";
import type { Projection, StepModel } from "../../lib/index.ts";
import { formatFixed, formatNumber, formatPercent, type Phrase, t } from "../../locale/index.ts";
import { NameSelect, Select } from "../../ui/fields.tsx";
import type { Method } from "../analysis/analysis.ts";
import type { Chain, StepResult } from "../compute/chain.ts";
import { namesOf, pickedIn } from "../compute/views.ts";
import { DataSheet } from "../data/DataSheet.tsx";
import { generatingMatrix } from "../steps/wording.ts";
import { Card } from "../ui/Card.tsx";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { Histogram } from "./Explore.tsx";
import { Importance, PlsFit } from "./PlsResults.tsx";
import { StepPicture } from "./ScorePicture.tsx";

type Model = StepModel & Projection;

function Contributions({ model, result }: { model: Model; result: StepResult }) {
  const prefix = componentPrefix(model);
  const { spectrum, spectrumRatio, spectrumCumulative, eigenvalues } = model;
  const separability = model.kind === "kl" ? model.separability : undefined;
  const share = (value: number) => formatPercent(value, 2);
  const sheet: Sheet = {
    title: t("Contributions", "贡献率"),
    rows: spectrum.length,
    columns: [
      { name: t("Component", "成分"), cell: (k) => `${prefix}${k + 1}` },
      { name: t("Eigenvalue", "特征值"), cell: (k) => spectrum[k], format: formatNumber },
      { name: t("Share", "贡献率"), cell: (k) => spectrumRatio[k], format: share },
      { name: t("Cumulative", "累计贡献率"), cell: (k) => spectrumCumulative[k], format: share },
      ...(separability ? [{ name: t("Separability", "可分性"), cell: (k: number) => separability[k] }] : []),
    ],
  };
  return (
    <SheetCard sheet={sheet} isMarked={(k) => k < eigenvalues.length && eigenvalues.length < spectrum.length}>
      {model.kind === "kl" && (
        <p class="hint">
          {t(
            `Generating matrix: ${generatingMatrix(result)}. Mean squared error of truncation: `,
            `产生矩阵：${generatingMatrix(result)}。截断均方误差：`,
          ) + formatNumber(model.truncationError)}
        </p>
      )}
      {model.kind === "lda" && model.shrinkage > 0 && (
        <p class="hint">{t("Shrinkage λ: ", "收缩系数 λ：") + formatNumber(model.shrinkage)}</p>
      )}
    </SheetCard>
  );
}

function Loadings({ model, result }: { model: Model; result: StepResult }) {
  const names = useMemo(() => namesOf(model), [model]);
  const [form, setForm] = useState<"bars" | "lines">();
  const [only, setOnly] = useState<string>();
  const [kind, setKind] = useState<"axes" | "loadings">("axes");
  const { outputNames } = model;
  const at = outputNames.indexOf(only ?? "");
  const components = useMemo(() => (at < 0 ? undefined : [at]), [at]);
  const weights: Phrase = ["Weights", model.kind === "pls" ? "权重" : "特征向量"];
  const title =
    kind === "axes" ? t("Loadings: weights", `载荷：${weights[1]}`) : t("Loadings: correlations", "载荷：相关系数");
  const { data, columns } = model[kind];
  const sheet: Sheet = {
    title,
    rows: names.length,
    columns: [
      { name: t("Feature", "特征"), cell: (j) => names[j] },
      ...outputNames.map((name, k) => ({
        name,
        cell: (j: number) => data[k * columns + j],
        format: (value: number) => (model.kind === "lda" ? formatNumber(value) : formatFixed(value, 4)),
      })),
    ],
  };
  const picked = pickedIn(result.input);
  return (
    <>
      <Card>
        <LoadingsChart
          title={title}
          axes={model[kind]}
          names={names}
          componentNames={outputNames}
          components={components}
          form={form}
          picked={picked}
        />
        <div class="controls">
          <NameSelect<undefined>
            label={t("Component", "成分")}
            value={outputNames[at]}
            names={outputNames}
            others={[{ value: undefined, label: outputNames.slice(0, 2).join(", ") }]}
            onChange={setOnly}
          />
          <Select<typeof kind>
            label={t("Show", "显示")}
            value={kind}
            choices={[
              { value: "axes", label: t(weights) },
              { value: "loadings", label: t("Correlations", "相关系数") },
            ]}
            onChange={setKind}
          />
          <Select
            label={t("As", "形式")}
            value={form}
            choices={[
              { value: undefined, label: t("Automatic", "自动") },
              { value: "bars", label: t("Bars", "条形") },
              { value: "lines", label: t("Lines", "折线") },
            ]}
            onChange={setForm}
          />
        </div>
      </Card>
      <SheetCard sheet={sheet} picked={picked} />
    </>
  );
}

export function ProjectionResults(props: {
  chain: Chain;
  result: StepResult;
  model: Model;
  onChange: (step: Method) => void;
}) {
  const { chain, result, model, onChange } = props;
  const { samples } = chain;
  const { variance: _, ...step } = result.step;
  const matrix = generatingMatrix(result);
  return (
    <div class="cards">
      <StepPicture
        wide
        samples={samples}
        result={result}
        title={matrix && t(`Scores (K-L: ${matrix})`, `得分图（K-L：${matrix}）`)}
      />
      {model.kind === "pls" ? (
        <>
          <PlsFit chain={chain} model={model} onChange={onChange} />
          <Importance model={model} result={result} />
        </>
      ) : (
        <>
          {" "}
          <Card>
            <ScreeChart height={320} model={model} onPick={(components) => onChange({ ...step, components })} />
            <p class="hint">{t("Click a component to keep all up to it.", "点击某个成分，即保留到该成分为止。")}</p>
          </Card>
          <Contributions model={model} result={result} />
        </>
      )}
      <Loadings model={model} result={result} />
      <Histogram samples={samples} data={result.output} />
      <DataSheet title={t("Scores", "得分")} samples={samples} data={result.output} />
    </div>
  );
}
