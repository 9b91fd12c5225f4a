import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { type Coloring, ScoresChart, type ScoresProps } from "../../charts/index.ts";
import { columnOf, takeColumns, takeMatrixRows } from "../../charts/matrices.ts";
import { columnLabels } from "../../data/cells.ts";
import { replaced } from "../../lib/lists.ts";
import { t } from "../../locale/index.ts";
import { Checkbox, NameSelect } from "../../ui/fields.tsx";
import { type StepResult, stepJob } from "../compute/chain.ts";
import { columnFor, recordings, table } from "../compute/source.ts";
import { isProjection } from "../compute/traits.ts";
import { namesOf, pickedIn, scatterJob } from "../compute/views.ts";
import { excludeSamples } from "../data/choices.ts";
import type { Data, Samples } from "../files/samples.ts";
import { Card } from "../ui/Card.tsx";

/** A column's name; true for the label or target, and false for no colours. All pictures share it. */
const colorBy = signal<string | boolean>(true);
const showEllipses = signal(true);
const showBiplot = signal(false);
/** By kind of model, so that the view survives an excluded point or a changed option. */
const chosenAxes = signal<Record<string, string[]>>({});

/** Steps that saw the labels separate noise too, so their pictures carry the score on unseen rows. */
export const HeldOutCaption = createContext<string | undefined>(undefined);

function coloring(samples: Samples, by: string | boolean): Coloring | undefined {
  const { labels, target, schema, x } = samples.data;
  if (by === true) {
    return labels ? { name: columnFor("label"), labels } : target && { name: columnFor("target"), values: target };
  }
  if (by === false) return;
  if (recordings.value)
    return {
      name: by,
      values: columnOf(
        x,
        schema.findIndex(({ name }) => name === by),
      ),
    };
  const column = table.value?.columns.find(({ name }) => name === by);
  if (!column?.levels) return column && { name: by, values: samples.rows.map((row) => column.values[row]) };
  const all = columnLabels(column);
  return { name: by, labels: samples.rows.map((row) => all[row]) };
}

/** The columns to start with: a ranking's best, those that a search took first, and otherwise the first. */
function firstAxes({ model }: Pick<StepResult, "model">, names: string[]): string[] {
  if (model?.kind !== "rank" && model?.kind !== "select") return names.slice(0, 2);
  const order = model.kind === "rank" ? model.order : (model.trace?.steps.flatMap(({ chosen }) => chosen ?? []) ?? []);
  const kept = new Set(model.features);
  const best = [...new Set([...order.filter((j) => kept.has(j)), ...kept])].map((j) => model.schema[j]);
  return namesOf({ schema: best.filter(({ levels }) => !levels).slice(0, 2) });
}

interface Props {
  samples: Samples;
  result: Pick<StepResult, "output" | "model">;
  title?: string;
  /** New samples after the same steps. */
  projected?: { data: Data; rowNames: string[] };
  note?: string;
  wide?: boolean;
}

export function ScorePicture({ samples, result, title, projected, note, wide }: Props) {
  const { output, model } = result;
  const caption = useContext(HeldOutCaption);
  const all = useMemo(() => namesOf(output), [output]);
  // A category's codes are no positions.
  const names = useMemo(() => all.filter((_, j) => !output.schema[j].levels), [all]);
  const kind = model?.kind ?? "data";
  const chosen = chosenAxes.value[kind];
  const isBiplot = showBiplot.value;
  const axisNames = chosen?.every((name) => names.includes(name)) ? chosen : firstAxes(result, names);
  const columns = axisNames.map((name) => all.indexOf(name));

  const colorNames = useMemo(
    () => (recordings.value ? namesOf(samples.data) : (table.value?.columns.map(({ name }) => name) ?? [])),
    [samples],
  );
  const by = typeof colorBy.value === "string" && !colorNames.includes(colorBy.value) ? true : colorBy.value;
  const color = useMemo(() => coloring(samples, by), [samples, by]);
  const hasClasses = by === true && output.labels !== undefined;

  const shown = useMemo((): ScoresProps => {
    return {
      scores: takeColumns(output.x, columns),
      names: axisNames,
      axes: [...columns.keys()],
      projected: projected && { scores: takeColumns(projected.data.x, columns), rowNames: projected.rowNames },
      ...(isProjection(model) && {
        explainedRatio: columns.map((column) => model.explainedRatio[column]),
        loadings:
          isBiplot && columns.length > 1
            ? { axes: takeMatrixRows(model.axes, columns), names: namesOf(model) }
            : undefined,
      }),
    };
  }, [output, projected, columns.join(), isBiplot]);

  if (names.length === 0) return null;
  const axis = (place: number, label: string) => (
    <NameSelect<undefined>
      label={label}
      value={axisNames[place]}
      names={names}
      others={place > 0 ? [{ value: undefined, label: t("None", "无") }] : []}
      onChange={(name) => {
        const swapped: (string | undefined)[] = [0, 1, 2].map((at) =>
          name !== undefined && axisNames[at] === name ? axisNames[place] : axisNames[at],
        );
        const next = replaced(swapped, place, name).filter((name) => name !== undefined);
        chosenAxes.value = { ...chosenAxes.value, [kind]: next };
      }}
    />
  );
  const outcome = columnFor("label") ?? columnFor("target") ?? t("Class", "类别");
  return (
    <Card wide={wide}>
      <ScoresChart
        {...shown}
        title={title ?? (isProjection(model) ? undefined : t("Samples", "样本散点图"))}
        height={columns.length === 1 ? 400 : undefined}
        caption={caption}
        color={color}
        rowNames={samples.rowNames}
        moments={hasClasses && showEllipses.value ? scatterJob(output, columns).value : undefined}
        picked={pickedIn(samples)}
        onExclude={(rows) => excludeSamples(samples, rows)}
      />
      {note && <p class="hint">{note}</p>}
      <div class="controls">
        {names.length > 1 && axis(0, t("Across", "横轴"))}
        {names.length > 1 && axis(1, t("Up", "纵轴"))}
        {names.length > 2 && columns.length > 1 && axis(2, t("Depth (3-D)", "纵深（三维）"))}
        <NameSelect<boolean>
          label={t("Colour by", "着色依据")}
          value={by === true && !color ? false : by}
          names={colorNames.filter((name) => name !== outcome)}
          others={[
            ...(output.labels || output.target ? [{ value: true, label: outcome }] : []),
            { value: false, label: t("None", "无") },
          ]}
          onChange={(next) => (colorBy.value = next)}
        />
        {hasClasses && (
          <Checkbox
            label={t("Ellipses", "椭圆")}
            value={showEllipses.value}
            onChange={(on) => (showEllipses.value = on)}
          />
        )}
        {isProjection(model) && columns.length > 1 && (
          <Checkbox label={t("Biplot", "双标图")} value={isBiplot} onChange={(on) => (showBiplot.value = on)} />
        )}
      </div>
    </Card>
  );
}

/** A step's picture. Where a share of the variance leaves one component, the second is drawn with it. */
export function StepPicture({ samples, result, ...rest }: Props & { result: StepResult }) {
  const { step, input, model } = result;
  const isThin =
    step.variance !== undefined && isProjection(model) && model.eigenvalues.length === 1 && model.spectrum.length > 1;
  const wider = isThin ? stepJob(samples, input, { ...step, variance: undefined, components: 2 }).value : undefined;
  const note =
    wider &&
    t(
      "One component is kept. The second is drawn only to spread the points.",
      "只保留了一个成分；第二个成分仅用于展开图形。",
    );
  return <ScorePicture {...rest} samples={samples} result={wider ?? result} note={note} />;
}
