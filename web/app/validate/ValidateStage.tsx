import { formTexts } from "../../locale/forms.ts";
import { t } from "../../locale/index.ts";
import { NumberField } from "../../ui/fields.tsx";
import { Warnings } from "../../ui/Pending.tsx";
import { analysis, editPart, view } from "../analysis/store.ts";
import type { Chain } from "../compute/chain.ts";
import { isSupervised } from "../compute/source.ts";
import { choosing, predictorFor, validating } from "../compute/validation.ts";
import { ChainPending } from "../results/AnalyseStage.tsx";
import { predictorLabel } from "../results/scores.ts";
import { Verdict } from "../results/Verdict.tsx";
import { MethodPicker } from "../steps/MethodForm.tsx";
import { stepTitle } from "../steps/wording.ts";
import { Card } from "../ui/Card.tsx";
import { Report } from "./Report.tsx";
import { SchemeFields } from "./SchemeFields.tsx";

function Settings({ chain }: { chain: Chain }) {
  const { steps, validation } = analysis.value;
  const { data } = chain.samples;
  const titles = steps.map((step, at) => stepTitle(chain.results[at] ?? { step })).join(" → ");
  return (
    <Card title={t("How to validate", "验证方式")}>
      <div class="fields">
        <MethodPicker
          label={predictorLabel(data)}
          kind="classifiers"
          method={predictorFor(data, validation)}
          onChange={(method) => editPart("validation", choosing(data, method))}
        />
        <SchemeFields samples={chain.samples} />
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
  const { steps, validation: checking } = analysis.value;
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
        {validation && <Report chain={chain} checking={checking} validation={validation} />}
      </div>
    </div>
  );
}
