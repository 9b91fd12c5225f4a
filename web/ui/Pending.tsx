import type { ComponentChildren } from "preact";
import type { Notice } from "../lib/index.ts";
import { wordForForms } from "../locale/form-notices.ts";
import { formatCount, formatNumber, formatPercent, type Phrase, t } from "../locale/index.ts";
import { Icon } from "./Icon.tsx";
import type { Cost, Job } from "./job.ts";

const year = 31_557_600;

const units: [seconds: number, name: Phrase][] = [
  [year, ["years", "年"]],
  [86_400, ["days", "天"]],
  [3600, ["hours", "小时"]],
  [60, ["minutes", "分钟"]],
];

function duration(seconds: number): string {
  const [size, name] = units.find(([size]) => seconds >= 2 * size) ?? [1, ["seconds", "秒"]];
  return `${formatNumber(Math.round(seconds / size), 2)} ${t(name)}`;
}

function forecast(doing: string, { seconds, certainty }: Cost): string {
  const isEndless = seconds > 100 * year;
  const time = isEndless ? "" : duration(seconds);
  if (certainty !== "unknown") {
    return isEndless
      ? t(`${doing} would not end in a lifetime. `, `${doing}在一百年内也无法完成。`)
      : t(`${doing} would take roughly ${time}. `, `${doing}大约需要 ${time}。`);
  }
  return (
    t(`${doing}: a short trial cannot tell how long it would take. `, `${doing}：短暂试算无法判断所需时间。`) +
    (isEndless
      ? t("It may end soon, or not in a lifetime. ", "可能很快结束，也可能一百年也无法完成。")
      : t(`It could be ${time}, or far from that. `, `可能需要 ${time}，也可能相差很远。`))
  );
}

function searchSize({ evaluations, certainty }: Cost): string {
  if (!evaluations) return "";
  const count = formatCount(Math.round(evaluations));
  return (
    (certainty === "unknown"
      ? t(`At worst it would score ${count} subsets. `, `最多需评价 ${count} 个子集。`)
      : t(`It would score about ${count} subsets. `, `需评价约 ${count} 个子集。`)) +
    t("You can stop it and keep the best so far.", "可随时停止并保留当前最优结果。")
  );
}

export function Failure({ error, children }: { error: unknown; children?: ComponentChildren }) {
  return (
    <div class="message danger" role="alert">
      <Icon name="warning" />
      <p>{wordForForms(error)}</p>
      {children}
    </div>
  );
}

export function Warnings({
  warnings,
  action,
}: {
  warnings: Notice[];
  action?: (warning: Notice) => ComponentChildren;
}) {
  const distinct = [...new Map(warnings.map((warning) => [warning.message, warning])).values()];
  const messages = distinct.slice(0, 50).map((warning) => (
    <div class="message warning">
      <Icon name="warning" />
      <p>{wordForForms(warning)}</p>
      {action?.(warning)}
    </div>
  ));
  const more = distinct.length - 3;
  return (
    <>
      {messages.slice(0, 3)}
      {more > 0 && (
        <details class="wide">
          <summary>{t(`More warnings (${more})`, `更多警告（${more}）`)}</summary>
          <div class="stack">{messages.slice(3)}</div>
        </details>
      )}
    </>
  );
}

/** What stands in for a result that is not there: its cost, its progress, or why it failed. */
export function Pending({
  job,
  doing,
  remedy,
}: {
  job: Job<unknown>;
  doing: string;
  remedy?: (error: unknown) => ComponentChildren;
}) {
  const state = job.state.value;
  const again = (
    <button type="button" onClick={() => job.start()}>
      {t("Run again", "重新运行")}
    </button>
  );
  switch (state.status) {
    case "done":
      return null;
    case "failed":
      return (
        <Failure error={state.error}>
          {/crashed|memory|^$/.test(Object(state.error).reason ?? "") ? again : remedy?.(state.error)}
        </Failure>
      );
    case "stopped":
      return (
        <div class="message">
          <p>{t(`${doing}: stopped.`, `${doing}：已停止。`)}</p>
          {again}
        </div>
      );
    case "asking":
      return (
        <div class="message" role="status">
          <p>{forecast(doing, state.cost) + searchSize(state.cost)}</p>
          <button type="button" class="primary" onClick={state.proceed}>
            {t("Run", "运行")}
          </button>
        </div>
      );
    case "running": {
      const { fraction, bestScore, cost } = state;
      const seconds = cost && cost.certainty !== "unknown" && cost.seconds < 100 * year ? cost.seconds : 0;
      const notes = [
        fraction !== undefined && formatPercent(fraction, 0),
        seconds >= 2 && t(`roughly ${duration(seconds)} in all`, `共约 ${duration(seconds)}`),
        bestScore !== undefined && t(`best so far ${formatNumber(bestScore)}`, `当前最优 ${formatNumber(bestScore)}`),
      ];
      return (
        <div class="message running" aria-busy="true">
          <p>
            {doing}… <small>{notes.filter(Boolean).join(" · ")}</small>
          </p>
          <progress aria-label={doing} {...(fraction === undefined ? {} : { value: fraction })} />
          <button type="button" onClick={() => job.stop()}>
            {bestScore === undefined ? t("Stop", "停止") : t("Stop and keep the best", "停止并保留最优")}
          </button>
        </div>
      );
    }
  }
}

export function Await<T>(props: { job: Job<T>; doing: string; children: (value: T) => ComponentChildren }) {
  const value = props.job.value;
  return value === undefined ? <Pending job={props.job} doing={props.doing} /> : props.children(value);
}
