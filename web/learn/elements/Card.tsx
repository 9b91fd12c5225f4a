import { useTranslate } from "../../locale/language.ts";
import { methodTexts } from "../../locale/methods/index.ts";
import { wordNotice } from "../../locale/notices.ts";
import { formatCount } from "../../locale/numbers.ts";
import { samples } from "../../samples/index.ts";
import type { Outcome } from "./figure.ts";
import type { Source } from "./source.ts";

export interface Finished extends Outcome {
  source: Source;
  /** Differs for each computation, so that no zoom or step carries over. */
  key: string;
}

export type State = Finished | { error: unknown } | undefined;

function Provenance({ source: { data, sample, steps } }: { source: Source }) {
  const t = useTranslate();
  const [rows, columns] = [formatCount(data.x.rows), formatCount(data.x.columns)];
  const parts = [
    sample && `${t(samples[sample].title)} (${samples[sample].credit})`,
    t(`${rows} samples, ${columns} features`, `${rows} 个样本，${columns} 个特征`),
    steps.map((step) => t(methodTexts.steps[step].name)).join(" → "),
  ];
  return <p class="provenance">{parts.filter(Boolean).join(" · ")}</p>;
}

/** What an element shows: its figure with warnings and the data's origin, an error, or a wait. */
export function Card({ state, heading, height }: { state: State; heading?: string; height?: number }) {
  const t = useTranslate();
  if (!state) return <p class="waiting">{t("Computing…", "正在计算…")}</p>;
  if ("error" in state) {
    return (
      <p class="error" role="alert">
        {wordNotice(state.error, t.language)}
      </p>
    );
  }
  const { View, key, source, result } = state;
  const warnings = new Set([...source.warnings, ...result.warnings].map((notice) => wordNotice(notice, t.language)));
  return (
    <>
      <View key={key} heading={heading} height={height} />
      {[...warnings].map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <Provenance source={source} />
    </>
  );
}
