import { Direction } from "./Direction.tsx";
import { ManyClasses } from "./ManyClasses.tsx";

export default () => (
  <>
    <Direction />
    <ManyClasses />
  </>
);
