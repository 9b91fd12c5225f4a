import { useLayoutEffect, useRef } from "preact/hooks";
import "./formula.css";
import type { MathML } from "./tex.ts";

/** A formula on a line of its own, which breaks at its operators when narrow; or `inline`, within a sentence. */
export function Formula({ mathml, inline = false }: { mathml: MathML; inline?: boolean }) {
  const root = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = root.current as HTMLSpanElement;
    element.innerHTML = mathml;
    for (const part of element.querySelectorAll<MathMLElement>("[data-style]"))
      part.style.cssText = part.dataset.style ?? "";
  }, [mathml]);
  return <span class={inline ? "ep-formula" : "ep-formula ep-formula-block"} ref={root} />;
}
