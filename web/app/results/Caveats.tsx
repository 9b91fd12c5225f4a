// What an accuracy depends on besides the steps: the grouping of replicates, and a column that gives the label away.
import { formatPercent, t, wordNotice } from "../../locale/index.ts";
import { Pending } from "../../ui/Pending.tsx";
import type { Plan } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import { leak, withoutLeak } from "../compute/leak.ts";
import { validating } from "../compute/validation.ts";
import { setSingleRole } from "../data/choices.ts";
import { listed } from "../data/summary.ts";
import type { Samples } from "../files/samples.ts";
import { Statistic } from "../ui/Card.tsx";

export function Grouping({ samples: { grouping } }: { samples: Samples }) {
  if (!grouping) return null;
  return (
    <p class="hint grouping">
      {wordNotice(grouping)}
      <button type="button" class="quiet small" onClick={() => setSingleRole("group", null)}>
        {t("Do not group", "不分组")}
      </button>
    </p>
  );
}

const percent = (score?: number): string => (score === undefined ? "–" : formatPercent(score));

export function ScoreWithoutLeak({ plan }: { plan: Plan }) {
  if (!leak.value) return null;
  const names = listed(leak.value.columns ?? []);
  return <Statistic name={t(`Without ${names}`, `不用 ${names}`)} value={percent(withoutLeak(plan).value?.score)} />;
}

/** Helps to answer the doubt about a leak. */
export function LeakEffect() {
  const { job, value } = withoutLeak(analysis.value);
  const [kept, left] = [validating.value?.value?.score, value?.score].map(percent);
  return (
    <div class="effect">
      {t(
        `Cross-validated accuracy: ${kept} with it, ${left} without.`,
        `交叉验证准确率：使用时 ${kept}，不用时 ${left}。`,
      )}
      {job.state.value.status !== "running" && (
        <Pending job={job} doing={t("Validating without it", "不用该列的验证")} />
      )}
    </div>
  );
}
