// Cuts a label or a group out of names such as "S01_2" or "Excelso3".
import { fail, failType } from "../../lib/errors.ts";
import { checkOptions, nameOrIndex, type Rule, text } from "../options.ts";
import type { NamePart } from "../types.ts";

const PART = /[\p{L}\p{M}]+|\p{N}+/gu;

/** A name's runs of letters and runs of digits, which `NamePart` counts. */
export const nameParts = (name: string): string[] => name.match(PART) ?? [];

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern);
  } catch {
    failType("invalid-option", "pattern", "a regular expression", pattern);
  }
}

/** The piece of a name, or null if it has none such. */
export function cutName(name: string, { start, end, pattern }: NamePart): string | null {
  if (pattern !== undefined) {
    const match = compile(pattern).exec(name);
    return (match?.[1] ?? match?.[0]) || null;
  }
  const parts = nameParts(name);
  // Only what is in no part lies between two parts, so each is the next of its spelling.
  let at = 0;
  const ends = parts.map((part) => {
    at = name.indexOf(part, at) + part.length;
    return at;
  });
  const [kept, keptEnds] = [parts.slice(start, end), ends.slice(start, end)];
  return kept.length > 0 ? name.slice(keptEnds[0] - kept[0].length, keptEnds[kept.length - 1]) : null;
}

const position: Rule = ["a whole number", Number.isInteger];

/** The piece of every name. A missing name gives null; a name without the piece is refused. */
export function cutNames(names: (string | null)[], part: NamePart, option: string): (string | null)[] {
  checkOptions(part, { column: nameOrIndex, start: position, end: position, pattern: text }, option);
  return names.map((name) => {
    if (name === null) return null;
    return (
      cutName(name, part) ??
      fail("invalid-option", "no-such-part", 'The name "{name}" lacks the part that "{option}" asks for.', {
        name,
        option,
      })
    );
  });
}
