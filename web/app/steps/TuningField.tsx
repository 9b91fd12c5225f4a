import { batch } from "@preact/signals";
import { t } from "../../locale/index.ts";
import { Chip } from "../../ui/fields.tsx";
import type { Method } from "../analysis/analysis.ts";
import { analysis, attach } from "../analysis/store.ts";
import { snapshot } from "../commands/open.ts";
import { columnWithRole } from "../compute/source.ts";
import { FileButton } from "../ui/buttons.tsx";

/** Gives a wrapper a second table to score on, in place of folds. */
export function TuningField({ method, onChange }: { method: Method; onChange: (method: Method) => void }) {
  const { tuning: _, folds: __, ...rest } = method;
  const [file] = analysis.value.attached.tuning?.files ?? [];
  if (method.tuning && file) {
    return (
      <div class="field wide">
        <span class="hint">{t("Scored on this file", "在此文件上评分")}</span>
        <div class="chips">
          <Chip text={file.name} onRemove={() => onChange(rest)} />
        </div>
      </div>
    );
  }
  if (!columnWithRole("label")) return null;
  async function choose([chosen]: File[]): Promise<void> {
    const tuning = await snapshot([chosen]);
    batch(() => {
      attach("tuning", tuning);
      onChange({ ...rest, tuning: true });
    });
  }
  return (
    <FileButton class="wide" onFiles={choose}>
      {t("Or score on a tuning file…", "或在调参集文件上评分…")}
    </FileButton>
  );
}
