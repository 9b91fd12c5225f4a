import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { barsSpec } from "./plot/bars.ts";
import { Plot } from "./plot/Plot.tsx";
import type { CandidatesProps } from "./props.ts";
import { criterionName } from "./search/path.ts";

/** One round of a sequential search: the score that each addition or removal would give. */
export function CandidatesChart(props: CandidatesProps) {
  const t = useTranslate();
  const { step, names, scoreName = criterionName(t) } = props;
  const adding = step.action === "add";
  const values = new Float64Array(names.length).fill(Number.NaN);
  for (const [k, column] of step.candidates.entries()) values[column] = step.scores[k];
  const valueName = adding
    ? t(`${scoreName} after adding it`, `加入后的${scoreName}`)
    : t(`${scoreName} after removing it`, `剔除后的${scoreName}`);
  const bars = barsSpec(
    {
      order: [...step.candidates].sort((a, b) => values[b] - values[a] || a - b),
      names,
      sets: [{ values, entry: (column) => (column === step.chosen ? 0 : 1) }],
      legend: [
        { name: adding ? t("added", "加入") : t("removed", "剔除"), ink: adding ? 0 : 4 },
        { name: t("other candidates", "其他候选"), ink: "line" },
      ],
      valueName,
      format: formatNumber,
      tipRows: (column) => [[valueName, formatNumber(values[column])]],
    },
    t,
  );
  const title = adding ? t("Candidates to add", "待加入的候选特征") : t("Candidates to remove", "待剔除的候选特征");
  return <Plot spec={{ ...bars, title }} figure={props} />;
}
