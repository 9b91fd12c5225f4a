// The engine says which methods there are and what options they take; the locale says what they are called.
import type { Methods } from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import { type MethodText, methodTexts, type OptionText } from "../../locale/methods/index.ts";
import { methodTables } from "../../ui/engine.ts";
import { type Method, toMethod } from "../analysis/analysis.ts";

export type Kind = keyof Methods;

/** A chain prepares, then selects, then transforms. */
export function stageOf({ name }: Method): 0 | 1 | 2 {
  return Object.hasOwn(methodTexts.transforms, name) ? 2 : name === "rank" || name === "select" ? 1 : 0;
}

/** Whether a step ranks or selects by spread alone, which standardising makes the same for every feature. */
export const judgesSpread = ({ method, criterion }: Method): boolean =>
  ["variance", "total-scatter"].includes(toMethod(method ?? criterion).name);

/** Whether a classifier inverts a covariance, which it shrinks where that is singular. */
export const invertsCovariance = ({ name }: Method): boolean => name === "lda" || name === "qda";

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
  const methods = (methodTables.value?.[kind] ?? []) as Method[];
  return Object.keys(methodTexts[kind]).flatMap((name) => methods.find((method) => method.name === name) ?? []);
}

export const defaultsOf = (kind: Kind, name: string): Method =>
  methodsOf(kind).find((method) => method.name === name) ?? { name };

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
