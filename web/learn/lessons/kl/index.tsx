import { BestAxis } from "./BestAxis.tsx";
import { Digits } from "./Digits.tsx";
import { Generators } from "./Generators.tsx";

export default () => (
  <>
    <BestAxis />
    <Generators />
    <Digits />
  </>
);
