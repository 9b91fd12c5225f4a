import { type Translate, useTranslate } from "../locale/language.ts";
import { formatCount, formatNumber, formatPercent } from "../locale/numbers.ts";
import { dots, lines } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { bands, bandsIn, clamp, sequence } from "./plot/ranges.ts";
import { label, layer, rect, type Shape } from "./plot/shapes.ts";
import type { Frame, PlotSpec, Tip } from "./plot/spec.ts";
import type { ScreeProps } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

const headings = (t: Translate): string[] => [
  t("Eigenvalue", "特征值"),
  t("Share", "贡献率"),
  t("Cumulative share", "累计贡献率"),
];

const cells = ({ spectrum, spectrumRatio, spectrumCumulative }: ScreeProps["model"], k: number): string[] => [
  formatNumber(spectrum[k]),
  formatPercent(spectrumRatio[k], 2),
  formatPercent(spectrumCumulative[k], 2),
];

/** "PC" for a model whose components are PC1, PC2, … */
export const componentPrefix = ({ outputNames }: ScreeProps["model"]): string => outputNames[0].replace(/\d+$/, "");

/** Each component's share as a bar, and their running sum as a line. */
export function ScreeChart(props: ScreeProps) {
  const t = useTranslate();
  const { model, prefix = componentPrefix(model), onPick } = props;
  const { spectrumRatio: shares, spectrumCumulative: sums } = model;
  const [count, kept] = [shares.length, model.eigenvalues.length];
  const names = headings(t);
  const running = { x: sequence(count), y: sums };

  function bars({ x, y, theme }: Frame, shown: number[]): Shape[] {
    const stride = Math.ceil(1 / x.unit);
    const width = x.unit < 4 ? x.unit * stride : Math.min(x.unit * 0.7, 64);
    return shown
      .filter((k) => k % stride === 0)
      .map((k) => {
        const bar = { x: x(k) - width / 2, y: y(shares[k]), width, height: y(0) - y(shares[k]) };
        return rect(bar, k < kept ? { fill: inkColor(theme, 0) } : { fill: theme.line, opacity: 0.6 });
      });
  }

  const spec: PlotSpec = {
    title: t("Scree plot", "碎石图"),
    height: 300,
    x: {
      name: t("Component", "成分"),
      range: bands(count),
      start: bands(Math.min(count, Math.max(30, kept < count ? kept + 2 : 0))),
      category: (k) => `${k + 1}`,
      fixed: count <= 8,
    },
    y: { name: names[1], range: [0, 1.08], format: (share) => formatPercent(share, 0), fixed: true },
    legend: [
      { name: names[1], ink: 0, mark: "bar" },
      { name: names[2], ink: 1, mark: "line" },
    ],
    note:
      kept < count
        ? t(
            `${kept} of ${formatCount(count)} components are kept, with ${formatPercent(sums[kept - 1])} of the total.`,
            `保留 ${formatCount(count)} 个成分中的 ${kept} 个，累计贡献率 ${formatPercent(sums[kept - 1])}。`,
          )
        : undefined,
    draw(frame) {
      const { x, y, box, theme, hidden } = frame;
      const shown = bandsIn(x.range, count);
      const color = inkColor(theme, 1);
      const values =
        x.unit < 34
          ? []
          : shown
              .filter((k) => k === clamp(k, x.range))
              .map((k) =>
                label(formatPercent(shares[k]), [x(k), y(shares[k]) - (k ? 8 : 12)], theme.text, {
                  fontSize: 11,
                  halo: theme.surface,
                }),
              );
      return {
        series: [
          ...(hidden.has(0) ? [] : [layer(bars(frame, shown))]),
          ...(hidden.has(1)
            ? []
            : [lines(frame, [running], color), dots(frame, running, x.unit > 8 ? shown : [], color, { size: 7 })]),
          layer(hidden.has(0) ? [] : values, false),
        ],
        targets: {
          count,
          place: (k) => ({ ...box, x: x(k - 0.5), width: x.unit }),
          find: ([left]) => clamp(Math.round(x.invert(left)), [0, count - 1]),
          tip: (k): Tip => ({ title: `${prefix}${k + 1}`, rows: cells(model, k).map((cell, i) => [names[i], cell]) }),
          activate: onPick && ((k) => onPick(k + 1)),
        },
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}

const longestTable = 200;

/** The scree plot's numbers, with the kept components marked. */
export function ContributionTable({ model, prefix = componentPrefix(model), title }: ScreeProps) {
  const t = useTranslate();
  const name = title ?? t("Contribution of each component", "各成分的贡献率");
  const [count, kept] = [model.spectrum.length, model.eigenvalues.length];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="ep-table" aria-label={name} tabIndex={0}>
      <table>
        <caption>{name}</caption>
        <thead>
          <tr>
            {[t("Component", "成分"), ...headings(t)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sequence(Math.min(count, longestTable)).map((k) => (
            <tr key={k} data-kept={kept < count && k < kept ? "" : undefined}>
              <th scope="row">{`${prefix}${k + 1}`}</th>
              {cells(model, k).map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
          {count > longestTable && (
            <tr>
              <td colSpan={4}>
                {t(`and ${formatCount(count - longestTable)} more`, `另有 ${formatCount(count - longestTable)} 个`)}
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}
