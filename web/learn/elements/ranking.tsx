import { listNames } from "../../charts/plot/text.ts";
import { RankingChart } from "../../charts/RankingChart.tsx";
import type { RankMethod } from "../../lib/types/generated.ts";
import { useTranslate } from "../../locale/language.ts";
import { methodTexts } from "../../locale/methods/index.ts";
import { formatNumber } from "../../locale/numbers.ts";
import { Facts } from "./Facts.tsx";
import type { Figure } from "./figure.ts";

export const ranking: Figure = {
  attributes: ["method", "count", "threshold"],
  async compute({ ep, source: { data, names }, attributes, signal }) {
    const model = await ep.rank(data, {
      method: attributes.method<RankMethod>("method"),
      count: attributes.number("count"),
      threshold: attributes.number("threshold"),
      signal,
    });
    const { name } = model.options.method as RankMethod;
    const kept = model.features.length;
    const leaders = model.order
      .slice(0, kept < names.length ? kept : 3)
      .map((j) => `${names[j]} (${formatNumber(model.scores[j])})`);

    return {
      result: model,
      View({ heading, height }) {
        const t = useTranslate();
        const scoreName = t(methodTexts.rankings[name].name);
        const lead =
          kept < names.length
            ? t(`Kept: ${kept} of ${names.length}`, `从 ${names.length} 个中保留 ${kept} 个`)
            : t("Best", "得分最高");
        return (
          <>
            <RankingChart title={heading} ranking={model} {...{ names, scoreName, height }} />
            <Facts facts={[[lead, listNames(leaders) || "–"]]} />
          </>
        );
      },
    };
  },
};
