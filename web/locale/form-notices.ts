// The library's messages name options and methods as a program does. Beside a form, they take the form's words.
import type { Notice } from "../lib/errors.ts";
import { formTexts } from "./forms.ts";
import { type Language, language, type Phrase } from "./language.ts";
import { type MethodText, methodTexts, type OptionText } from "./methods/index.ts";
import { wordNotice } from "./notices.ts";

const methods = Object.values(methodTexts).flatMap((kind) => Object.entries<MethodText>(kind));

const options = new Map<string, OptionText>([
  ...methods.flatMap(([, text]) => Object.entries(text.options ?? {})),
  ...Object.entries(formTexts),
  ["labels", formTexts.label],
  ["ignore", { label: ["Left out", "不使用"] }],
  ["features - count", { label: ["Features to drop", "要舍弃的特征个数"] }],
]);

const choices = new Map([...options.values()].flatMap((text) => Object.entries(text.choices ?? {})));

const methodName = (name: string, kind?: keyof typeof methodTexts): Phrase | undefined =>
  (kind ? Object.entries<MethodText>(methodTexts[kind]) : methods).find(([key]) => key === name)?.[1].name;

/** The values of a notice that name a method, with its kind, or an option. All others may be the user's own text. */
const methodKeys = { step: "steps", method: "rankings", criterion: "criteria" } as const;
const isOurs = (key: string, reason?: string): boolean =>
  key in methodKeys ||
  key === "option" ||
  key === "role" ||
  (key === "name" && /^(wrong-type|unknown-choice)$/.test(reason ?? ""));

/** A quoted name, and the value or values that it is to be set to. */
const mention = /["“]([a-zA-Z][\w -]*)["”](?:( to |设为)((?:["“][^"”]+["”]|true|false|null)(?: or "[^"]+")*))?/;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** What a warning or anything thrown says, with each option, choice and method under its label in the forms. */
export function wordForForms(notice: unknown, wanted: Language = language.value): string {
  const { reason, values = {} }: Partial<Notice> = Object(notice);
  const quoted = ([en, zh]: Phrase): string => (wanted === "zh" ? `“${zh}”` : `"${en}"`);
  const given = Object.entries(values).filter((entry): entry is [string, string] => typeof entry[1] === "string");

  function reword(whole: string, name: string, to?: string, settings?: string): string {
    const [, kind] = Object.entries(methodKeys).find(([key]) => values[key] === name) ?? [];
    const option = kind ? undefined : options.get(name);
    const label = option?.label ?? methodName(name, kind) ?? methodName(name) ?? choices.get(name);
    if (!label) return whole;
    // To "set" a flag is to choose what its menu calls true.
    const setTo = settings ?? (option?.choices?.true ? "true" : undefined);
    const chosen = setTo?.replace(/["“]([^"”]+)["”]|true|false|null/g, (text, inner) => {
      const choice = option?.choices?.[inner ?? text];
      return choice ? quoted(choice) : text;
    });
    return quoted(label) + (chosen ? (to ?? (wanted === "zh" ? "设为" : " to ")) + chosen : "");
  }

  // A column may be named "count". Such text is matched first, and stays as it is.
  const theirs = given
    .filter(([key]) => !isOurs(key, reason))
    .map(([, text]) => (/["“]/.test(text) ? escaped(text) : `["“]${escaped(text)}["”]`));
  return wordNotice(notice, wanted).replace(
    new RegExp([...theirs, mention.source].join("|"), "g"),
    (whole, name, to, settings) => (name === undefined ? whole : reword(whole, name, to, settings)),
  );
}
