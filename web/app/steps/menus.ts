// Menus of methods, grouped by what a user wants of them.
import { type Phrase, t } from "../../locale/index.ts";
import type { Choice } from "../../ui/fields.tsx";
import { type Kind, predicts, traitsOf } from "../compute/traits.ts";
import type { Data } from "../files/samples.ts";
import { methodsOf, nameOf } from "./methods.ts";

/** A method goes under the first heading whose test it passes. */
type Heading = [title: Phrase, holds: (name: string) => boolean];

const usual = (...names: string[]): Heading => [["Most used", "常用"], (name) => names.includes(name)];
const ranking = (name: string) => traitsOf("rankings", name);
const criterion = (name: string) => traitsOf("criteria", name);
const searchOfKind = (kind: string) => (name: string) => traitsOf("searches", name)?.kind === kind;

const headings: Partial<Record<Kind, Heading[]>> = {
  rankings: [
    usual("anova", "mutual-information", "relieff", "lasso", "forest", "vip"),
    [["With p-values", "给出 p 值"], (name) => ranking(name)?.tests === true],
    [
      ["Curves, redundancy and joint effects", "非线性、冗余与联合作用"],
      (name) => ranking(name)?.needs !== "nothing" && !criterion(name),
    ],
    [["Without labels", "无需标签"], (name) => ranking(name)?.needs === "nothing"],
    [["A criterion, for each feature alone", "用判据单独评价各特征"], () => true],
  ],
  criteria: [
    usual("fisher", "bhattacharyya", "accuracy", "r2"),
    [["Scatter within and between classes", "类内与类间散布"], (name) => !criterion(name)?.span.endsWith("pairs")],
    [["Distances between pairs of classes", "两类之间的距离"], () => true],
  ],
  searches: [
    [["A good subset, quickly", "快速得到较好的子集"], searchOfKind("sequential")],
    [["The best subset, proven", "保证最优"], searchOfKind("exact")],
    [["A wider search, at random", "更大范围的随机搜索"], searchOfKind("heuristic")],
  ],
};

/** Of the predictors, only those that take the data's classes or target. */
export function menuOf(kind: Kind, data?: Data): Choice<string>[] {
  const groups = headings[kind] ?? [];
  return methodsOf(kind)
    .filter(({ name }) => kind !== "classifiers" || (data && predicts(name, data)))
    .map(({ name }) => ({ name, place: groups.findIndex(([, holds]) => holds(name)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ name, place }) => ({
      value: name,
      label: nameOf(kind, name),
      group: groups[place] && t(groups[place][0]),
    }));
}
