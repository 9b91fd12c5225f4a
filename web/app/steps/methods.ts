// The engine says which methods there are and what options they take; the locale says what they are called.
import type { KlOptions, LdaOptions, PcaOptions, PlsOptions, PredictorMethod } from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import { type MethodText, methodTexts, type OptionText } from "../../locale/methods/index.ts";
import { methodTables } from "../../ui/engine.ts";
import type { Method } from "../analysis/analysis.ts";
import type { Kind } from "../compute/traits.ts";

export function textOf(kind: Kind, name: string): MethodText | undefined {
  const texts: Record<string, MethodText> = methodTexts[kind];
  return Object.hasOwn(texts, name) ? texts[name] : undefined;
}

export function nameOf(kind: Kind, name: string): string {
  const text = textOf(kind, name);
  return text ? t(text.name) : name;
}

/** The methods of a kind, with their default options. Those that only code can supply have no text, and are left out. */
export function methodsOf(kind: Kind): Method[] {
  const methods: { name: string; traits: object }[] = methodTables.value?.[kind] ?? [];
  return Object.keys(methodTexts[kind]).flatMap((name) =>
    methods.filter((method) => method.name === name).map(({ traits: _, ...defaults }) => defaults),
  );
}

export const defaultsOf = (kind: Kind, name: string): Method =>
  methodsOf(kind).find((method) => method.name === name) ?? { name };

type ListOptions<M> = M extends unknown ? { [K in keyof M]-?: number[] extends M[K] ? K : never }[keyof M] : never;

type Projecting = PcaOptions | KlOptions | LdaOptions | PlsOptions;

const tunable = { k: true, c: true, gamma: true, epsilon: true, components: true } as const;

/** An option that the types let be a list, and that is missing above, does not compile. */
const listOptions: Record<ListOptions<PredictorMethod | Projecting>, true> = tunable;

export const takesList = (kind: Kind, option: string): boolean =>
  (kind === "classifiers" || kind === "steps") && option in listOptions;

/** The kind of method that an option holds, if it holds one. */
export function kindOf(owner: Method, option: string): Kind | undefined {
  if (option === "method") return owner.name === "rank" ? "rankings" : undefined;
  return option === "criterion"
    ? "criteria"
    : option === "search"
      ? "searches"
      : option === "classifier"
        ? "classifiers"
        : undefined;
}

/** The options that a form offers, in order. The engine lists only those with a default, so these are the worded ones. */
export const optionsOf = (kind: Kind, name: string): [option: string, text: OptionText][] =>
  Object.entries(textOf(kind, name)?.options ?? {});
