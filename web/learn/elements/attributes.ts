import { describe, fail, failType } from "../../lib/errors.ts";

/** An element's attributes, read as the engine's options. An absent one is undefined, which leaves the default. */
export class Attributes {
  readonly #values: ReadonlyMap<string, string>;

  constructor(element: Element) {
    this.#values = new Map([...element.attributes].map(({ name, value }) => [name, value.trim()]));
  }

  text(name: string): string | undefined {
    return this.#values.get(name) || undefined;
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    return Number.isFinite(Number(text)) ? Number(text) : failType("invalid-option", name, "a number", text);
  }

  /** Present is true, unless it says "false". */
  flag(name: string): boolean | undefined {
    return this.#values.has(name) ? this.text(name) !== "false" : undefined;
  }

  /** Separated by commas. */
  list(name: string): string[] | undefined {
    return this.text(name)
      ?.split(/\s*[,，]\s*/)
      .filter(Boolean);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[], text = this.text(name)): Choice | undefined {
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
    const values = { name, value: describe(text), choices: choices.join(", ") };
    fail("invalid-option", "unknown-choice", '"{name}" cannot be {value}. Choose from: {choices}.', values);
  }

  /** A method's name, or the method with its options as JSON. The engine checks both. */
  method<Method extends { name: string }>(name: string): Method | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    try {
      return text.startsWith("{") ? JSON.parse(text) : ({ name: text } as Method);
    } catch {
      fail("invalid-option", "bad-attribute-json", '"{name}" is not valid JSON: {value}.', {
        name,
        value: describe(text),
      });
    }
  }
}
