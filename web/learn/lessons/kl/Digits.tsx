import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Numbers, ScreeChart } from "../../../charts/index.ts";
import { rowOf, rowsOf } from "../../../charts/matrices.ts";
import { sequence } from "../../../charts/plot/ranges.ts";
import { formatFixed, formatPercent, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Slider } from "../../parts/controls.tsx";
import { ep, sampleData } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const { data, names } = await sampleData("digits");
const side = Math.sqrt(names.length);
const darkest = 16;
const originals = sequence(10).map((row) => Array.from(rowOf(data.x, row)));
const firstAxes = rowsOf(ep.kl(data, { components: originals.length }).axes);

type Shade = (value: number) => number[];
const ink: Shade = (value) => new Array(3).fill(255 * (1 - value / darkest));
const signed: Shade = (value) =>
  (value > 0 ? [176, 48, 26] : [27, 95, 166]).map((end) => 255 + (end - 255) * Math.min(1, 3 * Math.abs(value)));

function Picture({ pixels, shade }: { pixels: Numbers; shade: Shade }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const colors = Uint8ClampedArray.from(Array.from(pixels).flatMap((value) => [...shade(value), 255]));
    canvas.current?.getContext("2d")?.putImageData(new ImageData(colors, side), 0, 0);
  }, [pixels, shade]);
  return <canvas ref={canvas} width={side} height={side} />;
}

function Pictures({ title, images, shade = ink }: { title: string; images: Numbers[]; shade?: Shade }) {
  return (
    <div class="field">
      <span aria-hidden="true">{title}</span>
      <div class="digits" role="img" aria-label={title}>
        {images.map((pixels) => (
          <Picture pixels={pixels} shade={shade} />
        ))}
      </div>
    </div>
  );
}

function Rebuilding() {
  const [count, setCount] = useKept("digits count", 4);
  const model = useMemo(() => ep.kl(data, { components: count }), [count]);
  const rebuilt = ep.inverseTransform(model, ep.transform(model, originals));
  return (
    <Lab
      task={["How many components do you need to read all ten digits?", "至少要多少个分量，才能认出全部十个数字？"]}
      link={{ sample: "digits", steps: [{ name: "kl", components: count }] }}
    >
      <Slider label={t("Components d", "分量个数 d")} value={count} onChange={setCount} min={1} max={names.length} />
      <div class="beside">
        <div class="stack">
          <Pictures title={t("Originals", "原图")} images={originals} />
          <Pictures title={t(`Rebuilt, with d = ${count}`, `重构图（d = ${count}）`)} images={rowsOf(rebuilt)} />
          <Pictures
            title={t("The first ten axes: red adds ink, blue removes it", "前十个坐标轴：红色加深，蓝色减淡")}
            images={firstAxes}
            shade={signed}
          />
          <Facts
            facts={[
              [t("Cumulative share", "累计贡献率"), formatPercent(model.cumulativeRatio[count - 1])],
              [t("Mean squared error", "均方误差"), formatFixed(model.truncationError, 1)],
            ]}
          />
        </div>
        <ScreeChart model={model} prefix="u" height={250} onPick={setCount} />
      </div>
    </Lab>
  );
}

export function Digits() {
  return (
    <Part en="Rebuilding digits" zh="重构手写数字">
      <P
        en={`An image of ${side} × ${side} pixels is a point in ${names.length} dimensions, so each eigenvector is an image too. A digit is rebuilt as the mean image plus d of them, weighted by its coordinates. The share of the variance that they hold, the **cumulative share**, is the usual guide to d.`}
        zh={`一幅 ${side} × ${side} 像素的图像是 ${names.length} 维空间中的一个点，因此每个特征向量也是一幅图像。以各坐标为权重，把 d 幅这样的图像加到平均图像上，就重构出一个数字。它们所占的方差比例称为**累计贡献率**，通常据此确定 d。`}
      />
      <Formulas of={[tex`\eta_d = \frac{\lambda_1 + \dots + \lambda_d}{\lambda_1 + \dots + \lambda_D}`]} />
      <Rebuilding />
    </Part>
  );
}
