// Projects and classifies the samples of another file.
import { useMemo } from "preact/hooks";
import type { Pipeline, Prediction } from "../../lib/index.ts";
import { formatPercent, t } from "../../locale/index.ts";
import { engine } from "../../ui/engine.ts";
import { Icon } from "../../ui/Icon.tsx";
import { identity, job } from "../../ui/job.ts";
import { Await, Pending, Warnings } from "../../ui/Pending.tsx";
import { analysis, attach } from "../analysis/store.ts";
import { snapshot } from "../commands/open.ts";
import { readAlike } from "../compute/alike.ts";
import { type Chain, outputOf } from "../compute/chain.ts";
import { withFileRows } from "../compute/rows.ts";
import { modelJob, validationJob } from "../compute/validation.ts";
import { DataSheet, sampleColumn } from "../data/DataSheet.tsx";
import { Doubts } from "../data/Doubts.tsx";
import { listed } from "../data/summary.ts";
import type { Data, Samples } from "../files/samples.ts";
import { ScorePicture } from "../results/ScorePicture.tsx";
import { scoreFormat } from "../results/scores.ts";
import { FileButton } from "../ui/buttons.tsx";
import { Card, Statistic } from "../ui/Card.tsx";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { Confusion } from "../validate/Report.tsx";

function predictionSheet(fresh: Samples, { labels, classes, probabilities, values }: Prediction): Sheet {
  const truth = fresh.data.labels ?? fresh.data.target;
  return {
    title: t("Predictions", "预测结果"),
    rows: fresh.rows.length,
    columns: [
      sampleColumn(fresh),
      { name: t("Predicted", "预测"), cell: (row) => values?.[row] ?? String(labels[row]) },
      ...(truth
        ? [{ name: t("True", "真实"), cell: (row: number) => (values ? truth[row] : String(truth[row] ?? "")) }]
        : []),
      ...classes.map((label, k) => ({
        name: `P(${label})`,
        cell: (row: number) => probabilities.data[row * probabilities.columns + k],
        format: formatPercent,
      })),
    ],
  };
}

function Applied({ chain, fresh, model }: { chain: Chain; fresh: Samples; model: Pipeline }) {
  const applying = job(fresh, ["apply", identity(model)], async () => {
    const ep = await engine();
    const output = (await withFileRows(fresh, ep.transform(model, fresh.data))) as Data;
    return { output, prediction: model.predictor && (await withFileRows(fresh, ep.predict(model, fresh.data))) };
  });
  const { output, prediction } = applying.value ?? {};
  const projected = useMemo(() => output && { data: output, rowNames: fresh.rowNames }, [output]);
  if (!output) return <Pending job={applying} doing={t("Applying the model", "应用模型")} />;
  const testing =
    (fresh.data.labels ?? fresh.data.target) &&
    validationJob(chain, { ...analysis.value.validation, permutations: undefined }, fresh.data);
  return (
    <div class="cards">
      {prediction && (
        <SheetCard wide sheet={predictionSheet(fresh, prediction)}>
          {testing && (
            <Await job={testing} doing={t("Scoring", "评分")}>
              {({ score }) => (
                <dl class="statistics">
                  <Statistic
                    name={
                      fresh.data.labels
                        ? t("Accuracy on this file", "在此文件上的准确率")
                        : t("R² on this file", "在此文件上的 R²")
                    }
                    value={scoreFormat(fresh.data)(score)}
                  />
                </dl>
              )}
            </Await>
          )}
        </SheetCard>
      )}
      <ScorePicture
        samples={chain.samples}
        result={{ output: outputOf(chain), model: chain.results.at(-1)?.model }}
        projected={projected}
        title={t("New samples among the old", "新样本与原有样本")}
      />
      <DataSheet title={t("New samples, reduced", "降维后的新样本")} samples={fresh} data={output} />
      {testing?.value && <Confusion samples={fresh} validation={testing.value} />}
    </div>
  );
}

export function NewSamples({ chain }: { chain: Chain }) {
  const { attached, validation } = analysis.value;
  const files = attached.newSamples?.files;
  const read = attached.newSamples && readAlike(attached.newSamples, chain.samples);
  const fresh = read?.samples;
  const choose = (
    <FileButton onFiles={async (files) => attach("newSamples", await snapshot(files))}>
      <Icon name="upload" />
      {t("Choose new samples…", "选择新样本…")}
    </FileButton>
  );
  return (
    <>
      <Card title={t("Apply to new samples", "应用于新样本")} tools={choose}>
        <p class="hint">
          {files
            ? listed(files.map(({ name }) => name))
            : t(
                "Project or classify a file like yours. Columns are matched by name, in any order.",
                "对同类文件做投影或分类。各列按名称匹配，顺序不限。",
              )}
        </p>
        {read && <Pending job={read.job} doing={t("Reading", "读取")} />}
      </Card>
      {read && <Doubts source={read} purpose="newSamples" />}
      {fresh && <Warnings warnings={fresh.warnings.filter(({ reason }) => !/^replicate|leak/.test(reason))} />}
      {fresh && (
        <Await job={modelJob(chain, validation)} doing={t("Fitting the model", "拟合模型")}>
          {(model) => <Applied chain={chain} fresh={fresh} model={model} />}
        </Await>
      )}
    </>
  );
}
