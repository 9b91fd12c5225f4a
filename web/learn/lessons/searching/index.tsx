import { BranchAndBound } from "./BranchAndBound.tsx";
import { Individual } from "./Individual.tsx";
import { Proof } from "./Proof.tsx";
import { Race } from "./Race.tsx";
import { Sequential } from "./Sequential.tsx";

export default () => (
  <>
    <Individual />
    <Sequential />
    <BranchAndBound />
    <Race />
    <Proof />
  </>
);
