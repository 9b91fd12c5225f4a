import "./worksheet.css";
import { Matrices } from "./Matrices.tsx";
import { Tree } from "./Tree.tsx";

export default () => (
  <>
    <Matrices />
    <Tree />
  </>
);
