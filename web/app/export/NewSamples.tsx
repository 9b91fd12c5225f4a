// Projects and classifies the samples of another file.
import { useMemo } from "preact/hooks";
import type { Pipeline } from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import { Chip } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Await, Pending, Warnings } from "../../ui/Pending.tsx";
import { analysis, attach } from "../analysis/store.ts";
import { snapshot } from "../commands/open.ts";
import { readAlike } from "../compute/alike.ts";
import { type Chain, outputOf } from "../compute/chain.ts";
import { modelJob, validationJob } from "../compute/validation.ts";
import { AttachedReading } from "../data/AttachedReading.tsx";
import { DataSheet } from "../data/DataSheet.tsx";
import { Doubts } from "../data/Doubts.tsx";
import { listed } from "../data/summary.ts";
import type { Samples } from "../files/samples.ts";
import { ScorePicture } from "../results/ScorePicture.tsx";
import { scoreFormat } from "../results/scores.ts";
import { FileButton } from "../ui/buttons.tsx";
import { Card, Statistic } from "../ui/Card.tsx";
import { Confusion } from "../validate/Report.tsx";
import { applyJob, neededOf } from "./apply.ts";
import { FlagSummary, Predictions } from "./Predictions.tsx";

function Results({ chain, fresh, model }: { chain: Chain; fresh: Samples; model: Pipeline }) {
  const applying = applyJob(chain.samples, model, fresh);
  const applied = applying.value;
  const projected = useMemo(() => applied && { data: applied.output, rowNames: fresh.rowNames }, [applied]);
  if (!applied) return <Pending job={applying} doing={t("Applying the model", "应用模型")} />;
  const { output, flags, test } = applied;
  const testing = test && validationJob(chain, { ...analysis.value.validation, permutations: undefined }, test);
  const scoreName = fresh.data.labels
    ? t("Accuracy on this file", "在此文件上的准确率")
    : t("R² on this file", "在此文件上的 R²");
  return (
    <div class="cards">
      <FlagSummary flags={flags} rows={fresh.rows.length} />
      <Predictions fresh={fresh} applied={applied}>
        {testing && (
          <Await job={testing} doing={t("Scoring", "评分")}>
            {({ score }) => (
              <dl class="statistics">
                <Statistic name={scoreName} value={scoreFormat(fresh.data)(score)} />
              </dl>
            )}
          </Await>
        )}
      </Predictions>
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
  const input = attached.newSamples;
  const fitting = input && modelJob(chain, validation);
  const model = fitting?.value;
  const needed = useMemo(() => model && neededOf(chain.samples, model), [model]);
  const read = input && needed && readAlike(input, chain.samples, needed);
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
        {input ? (
          <div class="chips">
            <Chip text={listed(input.files.map(({ name }) => name))} onRemove={() => attach("newSamples")} />
          </div>
        ) : (
          <p class="hint">
            {t(
              "Project or classify a file like yours. It needs only the columns that the steps keep, by name and in any order.",
              "对同类文件做投影或分类。只需包含各步骤保留的列，按名称匹配，顺序不限。",
            )}
          </p>
        )}
        {fitting && <Pending job={fitting} doing={t("Fitting the model", "拟合模型")} />}
        {read && <Pending job={read.job} doing={t("Reading", "读取")} />}
        {input && read && <AttachedReading purpose="newSamples" input={input} read={read} />}
      </Card>
      {read && <Doubts source={read} purpose="newSamples" />}
      {fresh && <Warnings warnings={fresh.warnings.filter(({ reason }) => !/^replicate|leak/.test(reason))} />}
      {fresh && model && <Results chain={chain} fresh={fresh} model={model} />}
    </>
  );
}
