import { useSignal } from "@preact/signals";
import { useContext, useMemo, useState } from "preact/hooks";
import { type Translate, useTranslate } from "../locale/language.ts";
import { formatCount, formatNumber, formatPercent } from "../locale/numbers.ts";
import { AllClasses } from "./classes.ts";
import { dots, zeroLines } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { bands, clamp, scattered, sequence } from "./plot/ranges.ts";
import { holds, layer, polygon, rect, type Shape, strokes } from "./plot/shapes.ts";
import type { Drawing, Frame, LegendEntry, PlotSpec, Point, Tip } from "./plot/spec.ts";
import { clearing, encloses, pick, pointTargets } from "./plot/targets.ts";
import { listNames } from "./plot/text.ts";
import type { ScoresProps } from "./props.ts";
import { biplot } from "./scores/biplot.ts";
import { type Camera, ellipse, flatCamera, project, turnedCamera } from "./scores/camera.ts";
import { cloud } from "./scores/cloud.ts";
import { cube } from "./scores/cube.ts";
import { leastForRegion, type Scene, toScene } from "./scores/scene.ts";
import { inkColor } from "./theme/palette.ts";

const jitter = (row: number): number => 0.56 * (scattered(row) - 0.5);

function classRegions({ x, y, theme, hidden }: Frame, camera: Camera, { normals, classes }: Scene): Shape[] {
  return normals.flatMap(({ code, mean, covariance }): Shape[] => {
    if (hidden.has(code)) return [];
    const color = inkColor(theme, classes.entries[code].ink);
    const outline = ellipse(camera, mean, covariance).map(([across, up]): Point => [x(across), y(up)]);
    const paint = { fill: color, fillOpacity: 0.09, stroke: color, lineWidth: 1.1 };
    if (mean.length > 1) return [polygon(outline, paint)];
    const [left, right, top, bottom] = [outline[outline.length / 2][0], outline[0][0], y(code - 0.38), y(code + 0.38)];
    return [
      rect({ x: left, y: top, width: right - left, height: bottom - top }, paint, 3),
      strokes(
        [
          [
            [x(mean[0]), top],
            [x(mean[0]), bottom],
          ],
        ],
        { stroke: color, lineWidth: 2 },
      ),
    ];
  });
}

function explain({ normals, tooSmall, arrows, columns }: Scene, features: number, t: Translate): string {
  const regions = [
    t(
      "Boxes: the mean and the range that holds 95% of a normal fit to each class.",
      "方框：各类的均值，以及正态拟合下包含 95% 样本的区间。",
    ),
    t("95% data ellipses, from a normal fit to each class.", "椭圆：各类正态拟合的 95% 数据椭圆。"),
    t("95% data ellipsoids, from a normal fit to each class.", "轮廓：各类正态拟合的 95% 数据椭球。"),
  ];
  const weights =
    arrows.length < features
      ? t(
          `Arrows: the weights of the ${arrows.length} heaviest of ${formatCount(features)} features, scaled alike.`,
          `箭头：${formatCount(features)} 个特征中权重最大的 ${arrows.length} 个，按同一比例缩放。`,
        )
      : t("Arrows: the features' weights, scaled alike.", "箭头：各特征的权重，按同一比例缩放。");
  const least = leastForRegion(columns.length);
  const unfitted = t(
    `Too few samples (under ${least}) to outline: ${listNames(tooSmall, 5)}.`,
    `样本太少（不足 ${least} 个），未画出范围：${listNames(tooSmall, 5)}。`,
  );
  return [normals.length && regions[columns.length - 1], tooSmall.length && unfitted, arrows.length && weights]
    .filter(Boolean)
    .join(t(" ", ""));
}

/** Samples on one, two or three axes. */
export function ScoresChart(props: ScoresProps) {
  const { scores, names, explainedRatio, color, rowNames, moments, loadings, projected, onExclude } = props;
  const t = useTranslate();
  const ownPicked = useSignal<readonly number[]>([]);
  const picked = props.picked ?? ownPicked;
  const pickedRows = picked.value;
  const [angles, setAngles] = useState({ turn: -0.55, tilt: 0.38 });

  const valid = props.axes?.filter((axis) => axis < scores.columns).slice(0, 3);
  const axes = valid?.length ? valid : sequence(Math.min(scores.columns, 2));
  const [strips, solid] = [axes.length === 1, axes.length === 3];
  const allClasses = useContext(AllClasses);
  const scene = useMemo(
    () => toScene(props, axes, allClasses, t),
    [scores, color, moments, loadings, projected, axes.join(), allClasses, t],
  );
  const { columns, newColumns, ranges, classes, quantity } = scene;
  const { entries, codes } = classes;

  const { camera, points } = useMemo(() => {
    const camera = solid ? turnedCamera(ranges, angles) : flatCamera(axes.length);
    const points = [project(camera, columns), project(camera, newColumns)];
    if (strips) {
      points[0].y = points[0].y.map((_, row) => codes[row] + jitter(row));
      points[1].y = points[1].y.map((_, row) => entries.length + jitter(row));
    }
    return { camera, points };
  }, [scene, angles]);

  const labelled = color !== undefined && !quantity;
  const legend: LegendEntry[] = labelled
    ? entries.map((entry) => ({ ...entry, mark: typeof entry.ink === "number" ? entry.ink : 0 }))
    : [];
  const newName = t("new samples", "新样本");
  const newCode = projected ? legend.push({ name: newName, ink: "text", mark: "ring", fixed: !labelled }) - 1 : -1;
  const titles = axes.map((axis) => names[axis] + (explainedRatio ? ` (${formatPercent(explainedRatio[axis])})` : ""));
  const rowName = (row: number, given = rowNames): string => given?.[row] ?? t(`Row ${row + 1}`, `第 ${row + 1} 行`);

  function tip(set: number, row: number): Tip {
    const rows: Tip["rows"] = axes.map((axis, k) => [names[axis], formatNumber([columns, newColumns][set][k][row])]);
    if (set === 1) return { title: `${rowName(row, projected?.rowNames ?? [])} (${newName})`, rows };
    if (quantity) rows.unshift([color?.name ?? t("Value", "数值"), formatNumber(quantity.values[row])]);
    else if (labelled) rows.unshift([color.name ?? t("Class", "类别"), entries[codes[row]].name]);
    return { title: rowName(row), rows };
  }

  function draw(frame: Frame): Drawing {
    const shown = (set: number, row: number): boolean => !frame.hidden.has(set ? newCode : codes[row]);
    const newRows = sequence(points[1].x.length).filter((row) => shown(1, row));
    const { series, hasMarkers } = cloud(frame, points[0], classes, quantity, pickedRows);
    return {
      legend: hasMarkers ? legend : legend.map((entry) => (entry.mark === "ring" ? entry : { ...entry, mark: 0 })),
      series: [
        solid ? cube(frame, ranges, titles, angles) : zeroLines(frame, strips ? "x" : "xy"),
        layer(classRegions(frame, camera, scene)),
        ...series,
        dots(frame, points[1], newRows, frame.theme.text, { hollow: true }),
        biplot(frame, camera, scene.arrows),
      ],
      targets: pointTargets(frame, points, {
        tip,
        shown,
        activate(set, row, adding) {
          if (set === 0) pick(picked, [row], adding);
        },
      }),
      onLasso(outline, adding) {
        const { x, y } = points[0];
        const rows = sequence(x.length).filter((row) => {
          const at: Point = [frame.x(x[row]), frame.y(y[row])];
          return shown(0, row) && holds(frame.box, at) && encloses(outline, ...at);
        });
        pick(picked, rows, adding);
      },
    };
  }

  const stripNames = [...entries.map(({ name }) => name), ...(projected ? [newName] : [])];
  const plane: Pick<PlotSpec, "x" | "y"> = solid
    ? { x: { range: [-2.05, 2.05], hidden: true }, y: { range: [-1.9, 1.7], hidden: true } }
    : {
        x: { name: titles[0], range: ranges[0] },
        y: strips
          ? { range: bands(stripNames.length), category: (k) => stripNames[k], reversed: true, fixed: true }
          : { name: titles[1], range: ranges[1] },
      };
  const count = formatCount(pickedRows.length);
  const spec: PlotSpec = {
    ...plane,
    title: loadings ? t("Biplot", "双标图") : t("Scores", "得分图"),
    height: strips ? Math.min(420, 90 + 70 * stripNames.length) : solid ? 460 : 400,
    equalScale: solid,
    legend,
    ramp: quantity && { name: color?.name, kind: "quantity", range: quantity.range },
    note: [props.caption, explain(scene, loadings?.names.length ?? 0, t)].filter(Boolean).join(" "),
    footer: pickedRows.length > 0 && (
      <>
        <span>{pickedRows.length === 1 ? rowName(pickedRows[0]) : t(`${count} selected`, `已选 ${count} 个样本`)}</span>
        {onExclude && (
          <button type="button" class="ep-action" onClick={() => onExclude(pickedRows)}>
            {t("Exclude", "排除")}
          </button>
        )}
        <button type="button" class="ep-action" onClick={clearing(picked)}>
          {t("Clear selection", "取消选择")}
        </button>
      </>
    ),
    onClear: clearing(picked),
    onRotate: solid
      ? (dx, dy) =>
          setAngles(({ turn, tilt }) => ({ turn: turn + dx / 120, tilt: clamp(tilt + dy / 120, [-1.5, 1.5]) }))
      : undefined,
    draw,
  };
  return <Plot spec={spec} figure={props} />;
}
