import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type Language = "en" | "zh";

/** The same words in English and in Simplified Chinese. */
export type Phrase = readonly [en: string, zh: string];

/** Picks one of two wordings: `t("Scores", "得分")`, or `t(phrase)`. */
export interface Translate {
  (en: string, zh: string): string;
  (phrase: Phrase): string;
  <T>(en: T, zh: T): T;
  readonly language: Language;
}

/** The language for a tag such as "zh-CN". */
export const toLanguage = (tag: string | null | undefined): Language => (/^zh\b/i.test(tag ?? "") ? "zh" : "en");

/** The page's language. It starts as the browser's. */
export const language = signal(toLanguage(globalThis.navigator?.language));

function translator(current: () => Language): Translate {
  const pick = (...wordings: unknown[]): unknown =>
    (wordings.length === 1 ? (wordings[0] as unknown[]) : wordings)[current() === "zh" ? 1 : 0];
  return Object.defineProperty(pick, "language", { get: current }) as Translate;
}

/** Follows `language`: a component or computed value that calls it updates when the language changes. */
export const t = translator(() => language.value);

const translators: Record<Language, Translate> = { en: translator(() => "en"), zh: translator(() => "zh") };

/** Gives a part of the page, such as an embedded element, a language of its own. */
export const LanguageContext = createContext<Language | undefined>(undefined);

/** Like `t`, but heeds `LanguageContext`. Its identity changes with the language, so it can be a hook's dependency. */
export function useTranslate(): Translate {
  return translators[useContext(LanguageContext) ?? language.value];
}
