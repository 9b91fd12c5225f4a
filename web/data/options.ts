// Checks of options, worded as the engine words its own.
import { describe, fail, failType } from "../lib/errors.ts";
import { isObject } from "../lib/shapes.ts";

export type Rule = [expected: string, accepts: (value: unknown) => boolean];

export const text: Rule = ["text", (value) => typeof value === "string"];
export const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
export const list: Rule = ["a list", Array.isArray];
export const record: Rule = ["an object", isObject];
export const nameOrIndex: Rule = [
  "a name or an index",
  (value) => typeof value === "string" || Number.isInteger(value),
];

export const oneOf = (...choices: unknown[]): Rule => [
  choices.map(describe).join(" or "),
  (value) => choices.includes(value),
];

export const either = (...rules: Rule[]): Rule => [
  rules.map(([expected]) => expected).join(", or "),
  (value) => rules.some(([, accepts]) => accepts(value)),
];

export const delimiter: Rule = [
  "one character other than a quote or a line end",
  (value) => typeof value === "string" && /^(?:[^"\r\n\ufeff]| {2})$/.test(value),
];

const locale: Rule = [
  'a language tag, such as "zh-CN"',
  (value) => {
    try {
      return typeof value === "string" && Boolean(new Intl.Locale(value));
    } catch {
      return false;
    }
  },
];

export function checkOptions(options: unknown, rules: Record<string, Rule>, name = "options"): void {
  if (!isObject(options)) failType("invalid-option", name, "an object", options);
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, option)) {
      fail("invalid-option", "unknown-option", 'There is no option "{option}" in "{name}". It takes: {choices}.', {
        option,
        name,
        choices: Object.keys(rules).join(", "),
      });
    }
    const [expected, accepts] = rules[option];
    if (!accepts(value)) failType("invalid-option", option, expected, value);
  }
}

export const readRules: Record<string, Rule> = {
  name: text,
  encoding: text,
  locale,
  delimiter,
  decimal: oneOf(".", ","),
  header: flag,
  transpose: flag,
  totals: oneOf("skip", "keep"),
  columns: record,
  sheet: nameOrIndex,
};

const none = oneOf(null);

/** The options that tables and recordings share. */
export const roleRules: Record<string, Rule> = {
  label: either(nameOrIndex, record, none),
  target: either(nameOrIndex, none),
  group: either(nameOrIndex, record, none),
  ignore: list,
  strays: oneOf("refuse", "missing"),
};
