import { HeatMapChart } from "../../charts/HeatMapChart.tsx";
import { finiteLimits } from "../../charts/plot/ranges.ts";
import { fail } from "../../lib/errors.ts";
import { useTranslate } from "../../locale/language.ts";
import { criteria } from "../../locale/methods/criteria.ts";
import { matrixNames } from "../../locale/methods/transforms.ts";
import { formatNumber } from "../../locale/numbers.ts";
import { Facts } from "./Facts.tsx";
import type { Figure } from "./figure.ts";

const kinds = ["within", "between", "total", "correlation"] as const;
const scores = ["total-scatter", "fisher", "trace-ratio", "det-ratio"] as const;
const limit = 2000;

export const scatterMatrices: Figure = {
  attributes: ["show"],
  async compute({ ep, source: { data, names }, attributes, signal }) {
    const shown = (attributes.list("show") ?? ["within", "between"]).flatMap(
      (kind) => attributes.choice("show", kinds, kind) ?? [],
    );
    if (names.length > limit) {
      fail(
        "too-large",
        "too-many-to-draw",
        'The data has {columns} features, and this figure shows up to {limit}. Name some in "features".',
        { columns: names.length, limit },
      );
    }
    const scatter = await ep.scatter(data, { signal });
    const values =
      scatter.classes.length > 1
        ? await Promise.all(scores.map((criterion) => ep.score(data, { criterion, signal })))
        : [];
    // One colour scale, so that the scatter matrices can be compared.
    const largest = finiteLimits(shown.filter((kind) => kind !== "correlation").map((kind) => scatter[kind].data))[1];

    return {
      result: scatter,
      View({ heading, height }) {
        const t = useTranslate();
        return (
          <>
            {heading && <p class="heading">{heading}</p>}
            <div class="panels">
              {shown.map((kind) => (
                <HeatMapChart
                  key={kind}
                  title={t(matrixNames[kind])}
                  matrix={scatter[kind]}
                  limit={kind === "correlation" ? 1 : largest || 1}
                  {...{ names, height }}
                />
              ))}
            </div>
            {values.length > 0 && (
              <Facts facts={scores.map((name, k) => [t(criteria[name].name), formatNumber(values[k], 5)])} />
            )}
          </>
        );
      },
    };
  },
};
