import { Properties } from "./Properties.tsx";
import { Scatter } from "./Scatter.tsx";
import { TwoWays } from "./TwoWays.tsx";

export default () => (
  <>
    <TwoWays />
    <Scatter />
    <Properties />
  </>
);
