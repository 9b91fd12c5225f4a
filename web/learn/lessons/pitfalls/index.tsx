import { Identifiers } from "./Identifiers.tsx";
import { Replicates } from "./Replicates.tsx";
import { SelectingFirst } from "./SelectingFirst.tsx";

export default () => (
  <>
    <SelectingFirst />
    <Replicates />
    <Identifiers />
  </>
);
