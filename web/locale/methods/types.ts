import type { Phrase } from "../language.ts";
import type { MathML } from "../tex.ts";

export interface OptionText {
  label: Phrase;
  /** For an option that takes one of a few names. */
  choices?: Record<string, Phrase>;
}

export type OptionTexts = Record<string, OptionText>;

export interface MethodText {
  name: Phrase;
  /** When to use it. */
  use: Phrase;
  formula: MathML;
  options?: OptionTexts;
}

/** A text for every method of a kind, so that a new method does not compile without one. */
export type MethodTexts<Method extends { name: string }> = Record<Method["name"], MethodText>;
