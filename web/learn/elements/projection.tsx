import { sequence } from "../../charts/plot/ranges.ts";
import { ScoresChart } from "../../charts/ScoresChart.tsx";
import { ContributionTable, ScreeChart } from "../../charts/ScreeChart.tsx";
import type { KlOptions } from "../../lib/types/generated.ts";
import { useTranslate } from "../../locale/language.ts";
import { transforms } from "../../locale/methods/transforms.ts";
import { formatNumber, formatPercent } from "../../locale/numbers.ts";
import { Facts } from "./Facts.tsx";
import type { Figure } from "./figure.ts";

export const projection: Figure = {
  attributes: ["method", "matrix", "order", "dimensions", "ellipses", "biplot", "scree"],
  async compute({ ep, source: { data, names, targetName }, attributes, signal }) {
    const method = attributes.choice("method", ["pca", "kl", "lda"]) ?? "pca";
    const dimensions = Number(attributes.choice("dimensions", ["1", "2", "3"]) ?? 2);
    const options = { matrix: attributes.text("matrix"), order: attributes.text("order") } as KlOptions;
    // How many axes exist depends on the method and the data, so the first fit asks for all.
    const whole = await ep[method](data, { ...options, signal });
    const model =
      whole.axes.rows > dimensions ? await ep[method](data, { ...options, components: dimensions, signal }) : whole;
    const axes = sequence(model.axes.rows);
    const scores = await ep.transform(model, data);
    const { labels, target, rowNames } = data;
    const moments = labels && attributes.flag("ellipses") !== false ? await ep.scatter(scores) : undefined;
    const color = labels ? { labels } : target && { name: targetName, values: target };
    const loadings = attributes.flag("biplot") ? { axes: model.axes, names } : undefined;

    return {
      result: model,
      View({ heading, height }) {
        const t = useTranslate();
        const { name, options } = transforms[method];
        const matrix = model.kind === "kl" ? options?.matrix.choices?.[model.options.matrix ?? ""] : undefined;
        return (
          <>
            <ScoresChart
              title={heading ?? (matrix ? `${t(name)} · ${t(matrix)}` : t(name))}
              names={model.outputNames}
              explainedRatio={model.explainedRatio}
              {...{ scores: scores.x, axes, color, rowNames, moments, loadings, height }}
            />
            {attributes.flag("scree") ? (
              <div class="panels">
                <ScreeChart model={model} />
                <ContributionTable model={model} />
              </div>
            ) : (
              <Facts
                facts={[
                  [t("Eigenvalues", "特征值"), model.eigenvalues.map((value) => formatNumber(value)).join(", ")],
                  [t("Cumulative share", "累计贡献率"), formatPercent(model.cumulativeRatio[axes.length - 1])],
                ]}
              />
            )}
          </>
        );
      },
    };
  },
};
