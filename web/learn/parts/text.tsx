import type { ComponentChildren } from "preact";
import { Formula } from "../../locale/Formula.tsx";
import { t } from "../../locale/index.ts";
import type { MathML } from "../../locale/tex.ts";

/** Sets S_{w}, S^{−1} and **a term** within a sentence. */
export function rich(text: string): ComponentChildren {
  return text.split(/(_\{[^}]*\}\^\{.*?\}|[_^]\{.*?\}|\*\*.*?\*\*)/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    if (piece.startsWith("*")) return <strong>{rich(piece.slice(2, -2))}</strong>;
    const [script, above] = piece.slice(2, -1).split("}^{");
    if (above)
      return (
        <span class="scripts">
          <sub>{script}</sub>
          <sup>{above}</sup>
        </span>
      );
    return piece.startsWith("_") ? <sub>{script}</sub> : <sup>{script}</sup>;
  });
}

export const P = ({ en, zh }: { en: string; zh: string }) => <p>{rich(t(en, zh))}</p>;

export const Item = ({ en, zh }: { en: string; zh: string }) => <li>{rich(t(en, zh))}</li>;

/** Formulas side by side, or one under another where there is no room. */
export const Formulas = ({ of }: { of: MathML[] }) => (
  <div class="formulas">
    {of.map((mathml) => (
      <Formula mathml={mathml} />
    ))}
  </div>
);

export function Part({ en, zh, children }: { en: string; zh: string; children: ComponentChildren }) {
  return (
    <section class="part" aria-label={t(en, zh)}>
      <h2>{t(en, zh)}</h2>
      {children}
    </section>
  );
}
