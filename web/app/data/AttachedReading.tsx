import { t } from "../../locale/index.ts";
import type { Input, Purpose } from "../analysis/analysis.ts";
import { editAttached } from "../analysis/store.ts";
import { straysFor } from "../compute/alike.ts";
import type { Source } from "../compute/source.ts";
import { ReadingFields } from "./Reading.tsx";

/** How a file that goes with the data was read. It opens by itself where there is something to see. */
export function AttachedReading({ purpose, input, read }: { purpose: Purpose; input: Input; read: Source }) {
  const hasFailed = read.job.state.value.status === "failed";
  const hasChoices = [...Object.values(input.read), ...Object.values(input.roles)].some(
    (choice) => choice !== undefined,
  );
  const hasSheets = (read.table?.decisions.sheets?.length ?? 0) > 1;
  return (
    <details class="wide" open={hasFailed || hasChoices || hasSheets}>
      <summary>{t("How it was read", "读取方式")}</summary>
      <div class="fields">
        <ReadingFields
          read={input.read}
          table={read.table}
          strays={straysFor(input)}
          onChange={(change) => editAttached(purpose, { read: { ...input.read, ...change } })}
          onStrays={(strays) => editAttached(purpose, { roles: { ...input.roles, strays } })}
        />
      </div>
    </details>
  );
}
