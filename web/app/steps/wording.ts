// Steps in words.

import { formatCount, t } from "../../locale/index.ts";
import { type Method, toMethod } from "../analysis/analysis.ts";
import type { StepResult } from "../compute/chain.ts";
import { isProjection, type Kind, reduces } from "../compute/traits.ts";
import { counted, featureCount } from "../data/summary.ts";
import { defaultsOf, kindOf, nameOf, optionsOf, takesList, textOf } from "./methods.ts";

/** The method that a step used for one of its options, such as a search's criterion. */
export const usedFor = ({ step, model }: Pick<StepResult, "step" | "model">, option: string): Method =>
  toMethod(step[option] ?? Object(model?.options)[option]);

/** The name of a K-L step's generating matrix, once that is known. */
export function generatingMatrix(result: Pick<StepResult, "step" | "model">): string | undefined {
  const name = textOf("steps", result.step.name)?.options?.matrix?.choices?.[usedFor(result, "matrix").name];
  return name && t(name);
}

/** A search or a ranking goes by its own method, and a K-L transform by its matrix. */
export function stepTitle(result: Pick<StepResult, "step" | "model">): string {
  const { name } = result.step;
  const matrix = generatingMatrix(result);
  if (matrix) return t(`K-L: ${matrix}`, `K-L 变换：${matrix}`);
  const inner =
    name === "select" ? usedFor(result, "search").name : name === "rank" ? usedFor(result, "method").name : undefined;
  return inner ? nameOf(name === "select" ? "searches" : "rankings", inner) : nameOf("steps", name);
}

/** A short name for a whole chain. */
export function chainTitle(results: Pick<StepResult, "step" | "model">[]): string {
  const telling = results.filter(({ step }) => reduces(step));
  return telling.map(stepTitle).join(" → ") || t("All features", "全部特征");
}

export function stepOutcome({ step, input, output, model }: StepResult): string {
  if (!model)
    return step.name === "impute" ? t("Nothing is missing", "没有缺失值") : t("No categories", "没有类别型特征");
  if (model.kind === "impute")
    return counted(
      model.missing.reduce((sum, count) => sum + count, 0),
      "cell filled",
      "个单元格已填补",
      "cells filled",
    );
  const size = isProjection(model) ? counted(output.x.columns, "component", "个成分") : featureCount(output.x.columns);
  return !reduces(step) && input.x.columns === output.x.columns ? size : `${formatCount(input.x.columns)} → ${size}`;
}

/** A method with every setting that has a value, defaults included: "Chernoff distance (s = 0.5)". */
export function describeMethod(kind: Kind, method: Method, ranWith: object = {}): string {
  const all: Method = { ...defaultsOf(kind, method.name), ...ranWith, ...method };
  const settings = optionsOf(kind, method.name).flatMap(([option, { label, choices }]) => {
    const value = all[option] ?? (option === "folds" && !all.tuning ? "leave-one-out" : undefined);
    const isUnset =
      value === undefined || value === false || value === Infinity || (Array.isArray(value) && !value.length);
    if (isUnset || option === "trace" || option === "keep") return [];
    const inner = kindOf(method, option);
    const choice = choices?.[String(value)];
    const name = t(
      label[0].replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase()),
      label[1],
    );
    if (value === true) return [name];
    const shown = inner
      ? describeMethod(inner, toMethod(value))
      : choice
        ? t(choice)
        : [value].flat().join(t(", ", "、"));
    if (takesList(kind, option) && Array.isArray(value))
      return [t(`${name}: chosen from ${shown} by inner folds`, `${name}：由内层交叉验证从 ${shown} 中选择`)];
    return [t(`${name}: ${shown}`, `${name}：${shown}`)];
  });
  const name = nameOf(kind, method.name);
  return settings.length ? t(`${name} [${settings.join("; ")}]`, `${name}［${settings.join("；")}］`) : name;
}
