import { formTexts } from "../../locale/forms.ts";
import { t } from "../../locale/index.ts";
import { NumberField } from "../../ui/fields.tsx";
import { Warnings } from "../../ui/Pending.tsx";
import { analysis, editPart, view } from "../analysis/store.ts";
import type { Chain } from "../compute/chain.ts";
import { isSupervised } from "../compute/source.ts";
import { validating } from "../compute/validation.ts";
import { ChainPending } from "../results/AnalyseStage.tsx";
import { Verdict } from "../results/Verdict.tsx";
import { Explanation, FoldsField, MethodPicker } from "../steps/MethodForm.tsx";
import { stepTitle } from "../steps/wording.ts";
import { Card } from "../ui/Card.tsx";
import { Report } from "./Report.tsx";

function Settings({ chain }: { chain: Chain }) {
  const { steps, validation } = analysis.value;
  const titles = steps.map((step, at) => stepTitle(chain.results[at] ?? { step })).join(" → ");
  return (
    <Card title={t("How to validate", "验证方式")}>
      <div class="fields">
        {chain.samples.data.labels ? (
          <MethodPicker
            label={t("Classifier", "分类器")}
            kind="classifiers"
            method={validation.classifier}
            onChange={(classifier) => editPart("validation", { classifier })}
          />
        ) : (
          <Explanation kind="classifiers" name="least-squares" />
        )}
        <FoldsField value={validation.folds} onChange={(folds) => editPart("validation", { folds })} />
        <NumberField
          label={t("Random seed", "随机种子")}
          value={validation.seed}
          placeholder="1"
          onChange={(seed) => editPart("validation", { seed })}
        />
        <div class="wide">
          <NumberField
            label={t(formTexts.permutations.label)}
            value={validation.permutations}
            placeholder={t("None; 99 is usual", "不检验；常用 99")}
            onChange={(permutations) => editPart("validation", { permutations })}
          />
        </div>
      </div>
      {titles && (
        <p class="hint">
          {t(
            "These steps are fitted anew inside each fold, so no held-out row can sway them: ",
            "以下步骤在每一折内重新拟合，留出的样本不会影响它们：",
          )}
          {titles}
        </p>
      )}
    </Card>
  );
}

export function ValidateStage({ chain }: { chain: Chain }) {
  const { steps } = analysis.value;
  const validation = validating.value?.value;
  if (!isSupervised.value) {
    return (
      <div class="message">
        <p>{t("Validation needs a class label, or a number to predict.", "验证需要类别标签或待预测的数值。")}</p>
        <button type="button" onClick={() => (view.value = "data")}>
          {t("Choose one", "去选择")}
        </button>
      </div>
    );
  }
  return (
    <div class="with-sidebar">
      <Settings chain={chain} />
      <div class="stack results">
        <Verdict inFull chain={chain} steps={steps} />
        <ChainPending chain={chain} steps={steps} />
        {validation && <Warnings warnings={validation.warnings} />}
        {validation && <Report chain={chain} validation={validation} />}
      </div>
    </div>
  );
}
