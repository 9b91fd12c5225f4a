// A pin that the user has not named goes by its methods, and by the settings in which it differs from their other pins.

import { t } from "../../locale/index.ts";
import { type Method, type Pin, toMethod } from "../analysis/analysis.ts";
import type { Chain } from "../compute/chain.ts";
import { type Kind, reduces } from "../compute/traits.ts";
import { predictorFor } from "../compute/validation.ts";
import { listed } from "../data/summary.ts";
import { describeFolds } from "../results/scores.ts";
import { defaultsOf, kindOf, nameOf, optionsOf } from "../steps/methods.ts";
import { chainTitle, usedFor } from "../steps/wording.ts";

/** A setting in words. Two pins can differ in it only if both have its `owner`, the method that it belongs to. */
interface Fact {
  owner: string;
  text: string;
}

function optionFacts(kind: Kind, method: Method, path: string, innerOf = (option: string) => toMethod(method[option])) {
  const owner = `${path}/${method.name}`;
  const all = { ...defaultsOf(kind, method.name), ...method };
  const facts = optionsOf(kind, method.name).flatMap(([option, { label, choices }]): Fact[] => {
    const inner = kindOf(method, option);
    if (inner) return methodFacts(inner, innerOf(option), owner);
    const value = all[option];
    if (value === undefined || value === Infinity) return [];
    const choice = typeof value === "boolean" ? (value ? t("yes", "是") : t("no", "否")) : choices?.[String(value)];
    const shown = typeof choice === "object" ? t(choice) : (choice ?? listed([value].flat().map(String)));
    return shown ? [{ owner, text: t(`${t(label)}: ${shown}`, `${t(label)}：${shown}`) }] : [];
  });
  return [{ owner, text: "" }, ...facts];
}

const methodFacts = (kind: Kind, method: Method, owner: string): Fact[] =>
  method.name ? [{ owner, text: nameOf(kind, method.name) }, ...optionFacts(kind, method, owner)] : [];

function describePin({ steps, validation }: Pin, { samples, results }: Chain, preparations: string[]) {
  const run = steps.map((step, at) => results[at] ?? { step });
  const { seed = 1, permutations } = validation;
  const predictor = predictorFor(samples.data, validation);
  const lacking = preparations.filter((name) => !steps.some((step) => step.name === name));
  const general = [
    ...(predictor ? [describeFolds(validation, samples.data), t(`seed ${seed}`, `随机种子 ${seed}`)] : []),
    permutations ? t(`${permutations} shuffles`, `置换 ${permutations} 次`) : "",
  ];
  const facts = [
    ...run.flatMap((result) => optionFacts("steps", result.step, "", (option) => usedFor(result, option))),
    ...(predictor ? methodFacts("classifiers", predictor, "") : []),
    ...general.map((text) => ({ owner: "", text })),
  ];
  const absences = lacking.map((name) => t(`without ${nameOf("steps", name)}`, `无${nameOf("steps", name)}`));
  return { title: chainTitle(run), facts, absences };
}

export function pinNames(pins: Pin[], chains: Chain[]): string[] {
  const preparations = pins.flatMap(({ steps }) => steps.filter((step) => !reduces(step)).map(({ name }) => name));
  const described = pins.map((pin, at) => describePin(pin, chains[at], [...new Set(preparations)]));
  const isTelling = ({ owner, text }: Fact, title: string): boolean =>
    described.some((other) => {
      const rivals = other.facts.filter((fact) => other.title === title && fact.owner === owner);
      return rivals.length > 0 && !rivals.some((fact) => fact.text === text);
    });
  const names = described.map(({ title, facts, absences }, at) => {
    const telling = facts
      .filter((fact) => !title.includes(fact.text) && isTelling(fact, title))
      .map(({ text }) => text);
    return pins[at].name ?? [title, ...telling, ...absences].join(" · ");
  });
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier > 0 && pins[at].name === undefined ? `${name} (${earlier + 1})` : name;
  });
}
