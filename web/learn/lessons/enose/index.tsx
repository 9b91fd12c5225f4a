import { Baseline } from "./Baseline.tsx";
import { CurveFeatures } from "./CurveFeatures.tsx";
import { Sensors } from "./Sensors.tsx";

export default () => (
  <>
    <Baseline />
    <CurveFeatures />
    <Sensors />
  </>
);
