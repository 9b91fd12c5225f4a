// The choice of rows to hold out: folds, a share, or a file.
import { batch } from "@preact/signals";
import { formTexts } from "../../locale/forms.ts";
import { formatPercent, t } from "../../locale/index.ts";
import { Chip, NumberField, Select } from "../../ui/fields.tsx";
import { analysis, attach, editPart } from "../analysis/store.ts";
import { snapshot } from "../commands/open.ts";
import { automaticRepeats, drawsRows, testSource } from "../compute/scheme.ts";
import { columnWithRole, source } from "../compute/source.ts";
import { AttachedReading } from "../data/AttachedReading.tsx";
import type { Samples } from "../files/samples.ts";
import { foldChoices } from "../steps/MethodForm.tsx";
import { FileButton } from "../ui/buttons.tsx";

async function chooseTestFile([chosen]: File[]): Promise<void> {
  const files = await snapshot([chosen]);
  batch(() => {
    attach("test", files);
    editPart("validation", { test: true });
  });
}

export function SchemeFields({ samples }: { samples: Samples }) {
  const { validation, attached } = analysis.value;
  const { folds, holdOut, repeats = 1 } = validation;
  const read = testSource(samples, validation);
  if (read && attached.test) {
    return (
      <>
        <div class="field wide">
          <span class="hint">{t("Scored on this test file", "在此测试集文件上评分")}</span>
          <div class="chips">
            <Chip text={attached.test.files[0].name} onRemove={() => editPart("validation", { test: undefined })} />
          </div>
        </div>
        <AttachedReading purpose="test" input={attached.test} read={read} />
      </>
    );
  }
  const choices = [
    ...foldChoices(folds).map(({ value, label }) => ({ value: { folds: value }, label })),
    ...[...new Set([0.2, 0.25, 0.3, 0.5, holdOut ?? 0.2])].map((share) => ({
      value: { holdOut: share },
      label: t(`Hold out ${formatPercent(share, 0)}`, `留出 ${formatPercent(share, 0)}`),
    })),
  ];
  const takesFile = source.value?.kind === "table" && (columnWithRole("label") ?? columnWithRole("target"));
  return (
    <>
      <Select<Partial<typeof validation>>
        label={t("Folds", "折数")}
        value={holdOut === undefined ? { folds } : { holdOut }}
        choices={choices}
        onChange={(scheme) => editPart("validation", { holdOut: undefined, ...scheme })}
      />
      {drawsRows(validation) && (
        <NumberField
          label={t(formTexts.repeats.label)}
          value={repeats === "auto" ? undefined : repeats}
          placeholder={String(automaticRepeats(samples))}
          onChange={(count) => editPart("validation", { repeats: count ?? "auto" })}
        />
      )}
      {takesFile && (
        <FileButton class="wide" onFiles={chooseTestFile}>
          {t("Or score on a test file…", "或在测试集文件上评分…")}
        </FileButton>
      )}
    </>
  );
}
