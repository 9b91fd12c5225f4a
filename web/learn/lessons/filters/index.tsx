import { Dependence } from "./Dependence.tsx";
import { Recipe } from "./Recipe.tsx";
import { Redundancy } from "./Redundancy.tsx";
import { Xor } from "./Xor.tsx";

export default () => (
  <>
    <Dependence />
    <Xor />
    <Redundancy />
    <Recipe />
  </>
);
