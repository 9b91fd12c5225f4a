import { XYChart, type XYSeries } from "../../charts/index.ts";
import { t } from "../../locale/index.ts";
import { Slider } from "./controls.tsx";
import { angleOf, formatAngle, lineThrough, offset, planeAxes, type Vector } from "./plane.ts";

interface Turning {
  angle: number;
  onTurn: (angle: number) => void;
}

const size = 12;

export const angleAxis = () => ({ name: t("Angle (°)", "角度（°）"), min: 0, max: 180 });

export const AngleSlider = ({ angle, onTurn }: Turning) => (
  <Slider label={t("Angle", "角度")} value={angle} onChange={onTurn} min={0} max={180} format={formatAngle} />
);

/** Samples, and an axis through their mean with a handle to turn it by. */
export function TurnedAxis(props: Turning & { title: string; name: string; mean: Vector; series: XYSeries[] }) {
  const { title, name, mean, series, angle, onTurn } = props;
  const [x, y] = offset(mean, angle, 0.42 * size);
  const onMove = (x: number, y: number): void => onTurn(angleOf([x - mean[0], y - mean[1]]));
  return (
    <XYChart
      title={title}
      height={400}
      {...planeAxes(size)}
      series={[...series, { name, color: "text", ...lineThrough(mean, angle) }]}
      handles={[{ name: t("Turn the axis", "转动坐标轴"), x, y, onMove }]}
    />
  );
}
