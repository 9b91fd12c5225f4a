// The table of new samples: what is predicted for each, and what to check about it.
import type { ComponentChildren } from "preact";
import type { Prediction } from "../../lib/index.ts";
import { formatCount, formatPercent, t } from "../../locale/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { sampleColumn } from "../data/DataSheet.tsx";
import { listed } from "../data/summary.ts";
import type { Samples } from "../files/samples.ts";
import { SheetCard } from "../ui/Grid.tsx";
import type { SheetColumn } from "../ui/sheet.ts";
import type { Applied, Flags } from "./apply.ts";

function describeFlags(flags?: Flags): string {
  if (!flags) return "";
  const { isEmpty, isFar, unknown, filled } = flags;
  if (isEmpty) return t("No values", "没有数值");
  return [
    isFar && t("Far from the training data", "远离训练数据"),
    unknown.length > 0 && t("Never seen: ", "未见过的取值：") + listed(unknown),
    filled.length > 0 && t("Filled in: ", "已填补：") + listed(filled),
  ]
    .filter(Boolean)
    .join(t(". ", "；"));
}

const isUnlike = (flags?: Flags): boolean =>
  Boolean(flags && (flags.isFar || flags.isSparse || flags.unknown.length > 0));

export function FlagSummary({ flags, rows }: { flags: Applied["flags"]; rows: number }) {
  const all = [...flags.values()];
  const empty = all.filter(({ isEmpty }) => isEmpty).length;
  const unlike = all.filter(isUnlike).length;
  const share = (count: number, en: string, zh: string) =>
    count > 0 &&
    t(
      `${formatCount(count)} of ${formatCount(rows)} ${en} `,
      `${formatCount(rows)} 行中有 ${formatCount(count)} 行${zh}`,
    );
  return all.length === 0 ? null : (
    <div class="message warning wide">
      <Icon name="warning" />
      <p>
        {share(
          unlike,
          "rows: unlike the training data or mostly empty, so the results cannot be trusted. Check the columns, units and spellings.",
          "与训练数据不符或大部分缺失，其结果不可信。请检查列的位置、单位和写法。",
        )}
        {share(empty, "rows: no values, and no result.", "没有数值，因此没有结果。")}
        {share(all.length - unlike - empty, "rows: gaps filled from the training data.", "的缺失值已按训练数据填补。")}
      </p>
    </div>
  );
}

function resultColumns(
  { data }: Samples,
  { labels, classes, probabilities, values }: Prediction,
  flags: Applied["flags"],
) {
  const unlessEmpty = (cell: SheetColumn["cell"]) => (row: number) => (flags.get(row)?.isEmpty ? null : cell(row));
  const truth = data.labels ?? data.target;
  return {
    predicted: [
      {
        name: t("Predicted", "预测"),
        cell: unlessEmpty((row) => values?.[row] ?? String(labels[row])),
        isText: !values,
      },
    ],
    truth: truth
      ? [{ name: t("True", "真实"), cell: (row: number) => (values ? truth[row] : String(truth[row] ?? "")) }]
      : [],
    probabilities: classes.map((label, k) => ({
      name: `P(${label})`,
      cell: unlessEmpty((row) => probabilities.data[row * probabilities.columns + k]),
      format: formatPercent,
    })),
  };
}

export function Predictions(props: { fresh: Samples; applied: Applied; children: ComponentChildren }) {
  const { fresh, applied, children } = props;
  const { prediction, flags } = applied;
  if (!prediction && flags.size === 0) return null;
  const { predicted = [], truth = [], probabilities = [] } = prediction ? resultColumns(fresh, prediction, flags) : {};
  const check =
    flags.size > 0 ? [{ name: t("Check", "请核查"), cell: (row: number) => describeFlags(flags.get(row)) }] : [];
  const columns: SheetColumn[] = [sampleColumn(fresh), ...predicted, ...truth, ...check, ...probabilities];
  const results = new Set<SheetColumn>([...predicted, ...probabilities]);
  const title = prediction ? t("Predictions", "预测结果") : t("Rows to check", "需要核查的行");
  return (
    <SheetCard
      wide
      sheet={{ title, rows: fresh.rows.length, columns }}
      isMarked={(row) => flags.has(row)}
      isFaint={(row, column) => results.has(columns[column]) && isUnlike(flags.get(row))}
    >
      {children}
    </SheetCard>
  );
}
