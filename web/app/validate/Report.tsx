// The charts and tables of one validation.

import { useMemo } from "preact/hooks";
import {
  AccuracyChart,
  ConfusionChart,
  FrequencyChart,
  HistogramChart,
  XYChart,
  type XYSeries,
} from "../../charts/index.ts";
import { extent } from "../../charts/plot/ranges.ts";
import type { Validation } from "../../lib/index.ts";
import { formatPercent, t } from "../../locale/index.ts";
import type { Checking } from "../analysis/analysis.ts";
import type { Chain } from "../compute/chain.ts";
import { scoredSamples } from "../compute/scheme.ts";
import { isProjection, stageOf } from "../compute/traits.ts";
import { namesOf, pickedIn } from "../compute/views.ts";
import { sampleColumn } from "../data/DataSheet.tsx";
import type { Samples } from "../files/samples.ts";
import { formatArea, scoreFormat, scoreName } from "../results/scores.ts";
import { chainTitle } from "../steps/wording.ts";
import { Card } from "../ui/Card.tsx";
import { SheetCard } from "../ui/Grid.tsx";
import { matrixSheet, type Sheet } from "../ui/sheet.ts";
import { ClassMeasures, Roc } from "./Roc.tsx";

interface Props {
  samples: Samples;
  validation: Validation;
}

export function Confusion({ samples, validation: { confusion, classes, recall, predictions, repeatScores } }: Props) {
  if (!confusion) return null;
  const names = classes.map(String);
  const repeats = repeatScores.length;
  const sheet = matrixSheet(t("Confusion matrix", "混淆矩阵"), confusion, names, names, t("True class", "真实类别"));
  sheet.columns.push({ name: t("Recall", "召回率"), cell: (row) => recall?.[row], format: formatPercent });
  const pickCell = (actual: number, predicted: number): void => {
    const isIn = (row: number) =>
      String(samples.data.labels?.[row]) === names[actual] && String(predictions[row]) === names[predicted];
    pickedIn(samples).value = [...predictions.keys()].filter(isIn);
  };
  return (
    <>
      <Card>
        <ConfusionChart
          title={
            repeats > 1
              ? t(`Confusion matrix, sum of ${repeats} repeats`, `混淆矩阵（${repeats} 次重复的合计）`)
              : undefined
          }
          confusion={confusion}
          classes={classes}
          onPick={pickCell}
        />
      </Card>
      <SheetCard sheet={sheet}>
        {repeats > 1 && (
          <p class="hint">{t(`The counts add up the ${repeats} repeats.`, `表中为 ${repeats} 次重复的合计。`)}</p>
        )}
      </SheetCard>
    </>
  );
}

function Fitted({ samples: { data }, validation }: Props) {
  const series = useMemo((): XYSeries[] => {
    const rows = [...validation.predictions.keys()].filter((row) => validation.predictions[row] !== null);
    const x = rows.map((row) => data.target?.[row] as number);
    const y = rows.map((row) => Number(validation.predictions[row]));
    const ends = extent([x, y]);
    return [
      { x: ends, y: ends, mark: "dashed", color: "muted" },
      { x, y, mark: "points", color: 0 },
    ];
  }, [validation]);
  return (
    <Card>
      <XYChart
        title={t("Predicted against measured", "预测值与实测值")}
        series={series}
        x={{ name: t("Measured", "实测值") }}
        y={{ name: t("Predicted when held out", "留出时的预测值") }}
      />
    </Card>
  );
}

function Curve({ chain, validation }: { chain: Chain; validation: Validation }) {
  const { curve, baselines, curveStep = -1 } = validation;
  const lines = useMemo(() => {
    const levels = [
      { name: t("All features", "全部特征"), score: baselines.allFeatures },
      { name: t("Largest class", "总猜最大类"), score: baselines.majority },
    ];
    return {
      curves: [
        { name: chainTitle(chain.results), points: curve.map(({ count, ...point }) => ({ size: count, ...point })) },
      ],
      baselines: levels.flatMap(({ name, score }) => (score === undefined ? [] : [{ name, score }])),
    };
  }, [validation, t.language]);
  const model = chain.results[curveStep]?.model;
  const groups = model?.kind === "select" ? model.groups : undefined;
  const size = (groups ?? model?.outputNames)?.length ?? 0;
  const chosen = size > 0 && size <= curve[curve.length - 1].count ? size : undefined;
  const counted = groups ? "groups" : isProjection(model) ? "components" : "features";
  return (
    <Card>
      <AccuracyChart
        height={400}
        {...lines}
        chosen={chosen}
        counted={counted}
        measure={chain.samples.data.labels ? "accuracy" : "r2"}
      />
    </Card>
  );
}

function Frequency({ samples, validation }: Props) {
  const { selectionFrequency: shares } = validation;
  const names = useMemo(() => namesOf(validation), [validation]);
  const order = useMemo(
    () => [...shares.keys()].filter((j) => shares[j] > 0).sort((a, b) => shares[b] - shares[a]),
    [shares],
  );
  const picked = pickedIn(samples.data);
  const sheet: Sheet = {
    title: t("Selection frequency", "入选频率"),
    rows: order.length,
    columns: [
      { name: t("Feature", "特征"), cell: (place) => names[order[place]] },
      {
        name: t("Share of folds", "入选折数占比"),
        cell: (place) => shares[order[place]],
        format: (share) => formatPercent(share, 0),
      },
    ],
  };
  return (
    <>
      <Card>
        <FrequencyChart names={names} shares={shares} picked={picked} />
      </Card>
      <SheetCard sheet={sheet} picked={picked} index={(place) => order[place]} />
    </>
  );
}

export function Report({ chain, checking, validation }: { chain: Chain; checking: Checking; validation: Validation }) {
  const samples = scoredSamples(chain.samples, checking);
  const { data } = samples;
  const { predictions, probabilities, classes, folds, foldScores, repeatScores, permutation } = validation;
  const heldOut = useMemo(() => [...folds.keys()].filter((row) => folds[row] >= 0), [folds]);
  const foldCount = foldScores.length / repeatScores.length;
  const isRepeated = repeatScores.length > 1;
  const format = scoreFormat(data);
  const truth = data.labels ?? data.target ?? [];
  const shown = (value: string | number | null) => (data.labels ? String(value ?? "") : value);
  const byRow: Sheet = {
    title: t("Held-out predictions", "留出样本的预测"),
    rows: heldOut.length,
    columns: [
      sampleColumn(samples),
      { name: t("Fold", "折"), cell: (row: number) => folds[row] + 1 },
      { name: t("True", "真实"), cell: (row: number) => shown(truth[row]) },
      { name: t("Predicted", "预测"), cell: (row: number) => shown(predictions[row]) },
      ...classes.map((label, k) => ({
        name: `P(${label})`,
        cell: (row: number) => probabilities?.data[row * classes.length + k],
        format: formatArea,
      })),
    ].map((column) => ({ ...column, cell: (place: number) => column.cell(heldOut[place]) })),
  };
  const byFold: Sheet = {
    title: t("Score of each fold", "各折得分"),
    rows: foldScores.length,
    columns: [
      ...(isRepeated ? [{ name: t("Repeat", "重复"), cell: (fold: number) => Math.floor(fold / foldCount) + 1 }] : []),
      { name: t("Fold", "折"), cell: (fold) => (fold % foldCount) + 1 },
      { name: data.labels ? t("Accuracy", "准确率") : "R²", cell: (fold) => foldScores[fold], format },
    ],
  };
  return (
    <div class="cards">
      {data.labels ? (
        <Confusion samples={samples} validation={validation} />
      ) : (
        <Fitted samples={samples} validation={validation} />
      )}
      {data.labels && <Roc validation={validation} />}
      {data.labels && <ClassMeasures validation={validation} />}
      {chain.results.some(({ step }) => stageOf(step) === "select") && (
        <Frequency samples={chain.samples} validation={validation} />
      )}
      {validation.curve.length > 1 && <Curve chain={chain} validation={validation} />}
      {permutation && (
        <Card>
          <HistogramChart
            title={t("Scores on shuffled labels", "打乱标签后的得分")}
            values={permutation.scores}
            name={scoreName(data, checking)}
            countName={t("Shuffles", "置换次数")}
            mark={{ name: t("True labels", "真实标签"), value: permutation.observed }}
          />
          <p class="hint">
            {t(
              `The true labels score ${format(permutation.observed)}.`,
              `真实标签的得分为 ${format(permutation.observed)}。`,
            )}
          </p>
        </Card>
      )}
      {foldScores.length > 1 && (
        <SheetCard sheet={byFold}>
          <p class="hint">{t("Standard deviation: ", "标准差：") + format(validation.standardDeviation)}</p>
        </SheetCard>
      )}
      <SheetCard
        sheet={byRow}
        picked={pickedIn(samples)}
        index={(place) => heldOut[place]}
        isMarked={(place) =>
          Boolean(data.labels) && shown(truth[heldOut[place]]) !== shown(predictions[heldOut[place]])
        }
      >
        <p class="hint">
          {isRepeated && t("From the first repeat. ", "取自第一次重复。")}
          {data.labels && t("Mistakes are shaded.", "错分的样本带有底色。")}
        </p>
      </SheetCard>
    </div>
  );
}
