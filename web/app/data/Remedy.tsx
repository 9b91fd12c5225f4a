// The one click that answers a warning or an error about the data.
import type { Notice } from "../../lib/index.ts";
import { type Phrase, t } from "../../locale/index.ts";
import { analysis, editPart } from "../analysis/store.ts";
import { source, table } from "../compute/source.ts";
import { setRole } from "./choices.ts";
import { changeReading } from "./Reading.tsx";

function remedyFor({ reason, values }: Partial<Notice>): [Phrase, () => void] | undefined {
  const part = source.value?.kind === "recordings" ? "recordings" : "roles";
  const group = table.value?.suggestedGroup;
  switch (reason) {
    case "stray-text":
      if (analysis.value[part].strays === "missing") return;
      return [["Treat as missing", "按缺失值处理"], () => editPart(part, { strays: "missing" })];
    case "replicates":
    case "replicate-names":
      return group ? [["Group them", "设为分组"], () => editPart(part, { group })] : undefined;
    case "unequal-durations":
      return [
        ["Cut to the shortest", "截取到最短记录"],
        () => editPart("extract", { window: { ...analysis.value.extract.window, to: Number(values?.shortest) } }),
      ];
    case "near-leak":
      return [["Leave it out", "不使用该列"], () => setRole(String(values?.column), "ignored")];
    case "line-of-text":
    case "samples-in-columns":
      return [["Samples are in columns", "样本按列排列"], () => changeReading({ transpose: true })];
    default:
      return;
  }
}

export function Remedy({ notice }: { notice: unknown }) {
  const remedy = remedyFor(Object(notice));
  if (!remedy) return null;
  return (
    <button type="button" onClick={remedy[1]}>
      {t(remedy[0])}
    </button>
  );
}
