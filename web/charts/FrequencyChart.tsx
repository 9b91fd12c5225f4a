import { useTranslate } from "../locale/language.ts";
import { formatPercent } from "../locale/numbers.ts";
import { barsSpec } from "./plot/bars.ts";
import { Plot } from "./plot/Plot.tsx";
import { sequence } from "./plot/ranges.ts";
import type { FrequencyProps } from "./props.ts";

/** How often the folds chose each feature. Features never chosen are left out. */
export function FrequencyChart(props: FrequencyProps) {
  const t = useTranslate();
  const { names, shares, picked } = props;
  const valueName = t("Share of folds that chose it", "被选中的折数占比");
  const bars = barsSpec(
    {
      order: sequence(names.length)
        .filter((column) => shares[column] > 0)
        .sort((a, b) => shares[b] - shares[a]),
      names,
      sets: [{ values: shares, entry: () => 0 }],
      legend: [{ name: valueName, ink: 0 }],
      valueName,
      format: (share) => formatPercent(share, 0),
      range: [0, 1.16],
      tipRows: (column) => [[valueName, formatPercent(shares[column])]],
      picked,
    },
    t,
  );
  return <Plot spec={{ ...bars, title: t("Selection frequency", "入选频率") }} figure={props} />;
}
