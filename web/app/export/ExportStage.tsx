import { useMemo } from "preact/hooks";
import { t } from "../../locale/index.ts";
import { engine } from "../../ui/engine.ts";
import { outcomeOf } from "../../ui/job.ts";
import { Pending } from "../../ui/Pending.tsx";
import { analysis } from "../analysis/store.ts";
import { downloadAs, saveAnalysis } from "../commands/save.ts";
import { type Chain, outputOf, type StepResult } from "../compute/chain.ts";
import { inForce, type Source, source } from "../compute/source.ts";
import { modelJob, validating } from "../compute/validation.ts";
import { dataSheet } from "../data/DataSheet.tsx";
import { counted } from "../data/summary.ts";
import { inBackground } from "../files/client.ts";
import type { Data } from "../files/samples.ts";
import { ChainPending } from "../results/AnalyseStage.tsx";
import { Action, CopyText } from "../ui/buttons.tsx";
import { Card } from "../ui/Card.tsx";
import { downloadSheet } from "../ui/sheet.ts";
import { libraryCode, programFiles, programName } from "./code.ts";
import { NewSamples } from "./NewSamples.tsx";
import { methodsParagraph } from "./paragraph.ts";

function Download({ name, note, run }: { name: string; note: string; run: () => unknown }) {
  return (
    <li>
      <Action icon="download" run={run}>
        {name}
      </Action>
      <p class="hint">{note}</p>
    </li>
  );
}

const downloadJson = (json: Blob, name: string): void => downloadAs(json, ` - ${name}.json`);

function Downloads({ chain }: { chain: Chain }) {
  const { samples } = chain;
  const { recipe } = samples;
  const output = outputOf(chain);
  const last: StepResult | undefined = chain.results.at(-1);
  const invertible = last?.model?.kind === "pca" || last?.model?.kind === "kl" ? last.model : undefined;
  const size = `${counted(output.x.rows, "sample", "个样本")} × ${counted(output.x.columns, "column", "列")}`;
  return (
    <Card title={t("Downloads", "下载")}>
      <ul class="downloads">
        <Download
          name={t("Reduced data (CSV)", "降维后的数据（CSV）")}
          note={t(`${size}, with names and labels.`, `${size}，附编号和类别。`)}
          run={() => downloadSheet(dataSheet(t("reduced", "降维结果"), samples, output))}
        />
        {invertible && (
          <Download
            name={t("Reconstruction (CSV)", "重构数据（CSV）")}
            note={t("The last step's input, rebuilt from the components kept.", "由保留的成分重构出的最后一步的输入。")}
            run={async () =>
              downloadSheet(
                dataSheet(
                  t("reconstruction", "重构"),
                  samples,
                  (await (await engine()).inverseTransform(invertible, output)) as Data,
                ),
              )
            }
          />
        )}
        <Download
          name={t("Model (JSON)", "模型（JSON）")}
          note={t("The fitted steps and classifier, for the library.", "拟合好的步骤和分类器，供程序库使用。")}
          run={async () =>
            downloadJson(
              await inBackground("json", await outcomeOf(modelJob(chain, analysis.value.validation))),
              t("model", "模型"),
            )
          }
        />
        {recipe && (
          <Download
            name={t("Recipe (JSON)", "特征提取方案（JSON）")}
            note={t("How curves become the model's features.", "由曲线得到模型所需特征的设置。")}
            run={async () => downloadJson(await inBackground("json", recipe), t("recipe", "特征提取方案"))}
          />
        )}
        <Download
          name={t("Whole analysis", "完整分析")}
          note={t("Your data and every setting, to reopen here.", "数据和全部设置，可在此重新打开。")}
          run={saveAnalysis}
        />
      </ul>
      <p class="hint">
        {t(
          "Each chart has its own SVG and PNG buttons, and each table its own Copy and CSV.",
          "每张图都有 SVG 和 PNG 按钮，每个表格都可以复制或下载为 CSV。",
        )}
      </p>
    </Card>
  );
}

function Texts({ chain }: { chain: Chain }) {
  const paragraph = methodsParagraph(inForce.value, chain, validating.value?.value);
  const code = useMemo(
    () => libraryCode(inForce.value, source.value as Source, chain),
    [analysis.value, chain, t.language],
  );
  async function downloadProgram(): Promise<void> {
    const files = [{ path: programName, file: new Blob([code]) }, ...programFiles(analysis.value, chain)];
    downloadAs(await inBackground("zip", files), ` - ${t("program", "程序")}.zip`);
  }
  const [methods, program] = [t("Methods paragraph", "方法描述"), t("The same in code", "对应的程序代码")];
  return (
    <div class="cards">
      <Card title={methods} tools={<CopyText text={paragraph} what={methods} />}>
        <p class="paragraph">{paragraph}</p>
        {validating.value && <Pending job={validating.value} doing={t("Cross-validation", "交叉验证")} />}
      </Card>
      <Card
        title={program}
        tools={
          <>
            <CopyText text={code} what={program} />
            <Action class="quiet small" icon="download" run={downloadProgram}>
              {t("With its data", "连同数据")}
            </Action>
          </>
        }
      >
        <textarea class="code" readOnly aria-label={program} wrap="off" value={code} />
      </Card>
    </div>
  );
}

export function ExportStage({ chain }: { chain: Chain }) {
  if (chain.waiting) return <ChainPending chain={chain} steps={analysis.value.steps} />;
  return (
    <>
      <Downloads chain={chain} />
      <Texts chain={chain} />
      <NewSamples chain={chain} />
    </>
  );
}
