// Weka's attribute-relation file format, dense and sparse.
import { fail } from "../../../lib/errors.ts";
import { failRagged } from "../../layout/body.ts";
import { requireTableSize } from "../../limits.ts";
import { shorten } from "../../row.ts";
import type { ReadOptions, Table } from "../../types.ts";
import { namesLabel } from "../../vocabulary.ts";
import { failFormat, failLine } from "../refusals.ts";
import { filledLines, type Pieces, type Text } from "../rows.ts";
import { declaredTable, type Field, FieldReader, unusedWeights } from "./fields.ts";

export const isArff = (sample: string): boolean => /^[ \t]*@(?:relation|attribute)[ \t]/im.test(sample);

interface Attribute {
  name: string;
  kind: "numeric" | "nominal" | "string" | "date";
  /** A nominal attribute's values, in their declared order. */
  values?: Set<string>;
}

/** A quote opens only a word. An unclosed one runs to the line's end, which keeps the search linear. */
const QUOTED = String.raw`(?<![^\s,{])(?:'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?)`;
const WORDS = new RegExp(String.raw`${QUOTED}|[^\s,]+`, "g");
const FIELDS = new RegExp(String.raw`(?<=^|,)\s*(?:${QUOTED})?[^,]*`, "g");
const COMMENT = new RegExp(`(${QUOTED})|%.*`, "g");
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(?:\{(.*)\}|([a-z]+)\b.*)$`, "i");
const WEIGHT = /,\s*\{[\d.e+-]+\}$/i;

const escapes: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function unquote(word: string): string {
  if ((word[0] !== "'" && word[0] !== '"') || word.length < 2 || word.at(-1) !== word[0]) return word;
  return word.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => escapes[escaped] ?? escaped);
}

/** Weka splits at commas and blanks alike. */
const splitWords = (text: string): string[] => text.match(WORDS) ?? [];

/** Other programs split at commas alone, and leave blanks unquoted. */
const splitFields = (text: string): string[] =>
  ((/['"]/.test(text) ? text.match(FIELDS) : text.split(",")) ?? []).map((field) => field.trim());

function* statements(pieces: Pieces): Generator<{ text: string; line: number }> {
  for (const { text: whole, line } of filledLines(pieces)) {
    const text = whole.includes("%") ? whole.replace(COMMENT, "$1").trim() : whole;
    if (text) yield { text, line };
  }
}

function parseAttribute(text: string, line: number): Attribute {
  const [, quotedName, list, type = ""] = ATTRIBUTE.exec(text) ?? failLine("ARFF", line, text);
  const name = unquote(quotedName);
  if (list !== undefined) {
    return {
      name,
      kind: "nominal",
      values: new Set((list.includes(",") ? splitFields : splitWords)(list).map(unquote)),
    };
  }
  const kind = type.toLowerCase();
  if (kind === "numeric" || kind === "real" || kind === "integer") return { name, kind: "numeric" };
  if (kind === "string" || kind === "date") return { name, kind };
  return kind === "relational" ? failFormat("multi-instance ARFF") : failLine("ARFF", line, text);
}

/** The attributes, and the lines of the instances. */
function survey(pieces: Pieces): { attributes: Attribute[]; lines: number[] } {
  const declarations: { text: string; line: number }[] = [];
  let lines: number[] | undefined;
  for (const { text, line } of statements(pieces)) {
    const last = declarations.at(-1);
    if (lines) lines.push(line);
    else if (/^@data$/i.test(text)) lines = [];
    else if (/^@attribute\s/i.test(text)) declarations.push({ text, line });
    // A long list of values may run over several lines.
    else if (last && text[0] !== "@") last.text += ` ${text}`;
    requireTableSize(lines?.length ?? 0, declarations.length);
  }
  return { attributes: declarations.map(({ text, line }) => parseAttribute(text, line)), lines: lines ?? [] };
}

function denseCells(text: string, line: number, width: number): string[] {
  const fields = splitFields(text);
  if (fields.length === width) return fields;
  const words = splitWords(text);
  return words.length === width ? words : failRagged({ cells: words, line }, width);
}

/** Calls `set` for each cell that an instance gives. */
function readInstance(text: string, line: number, width: number, set: (j: number, word: string) => void): void {
  if (text[0] !== "{") {
    for (const [j, word] of denseCells(text, line, width).entries()) set(j, word);
    return;
  }
  const words = splitWords(text.slice(1, -1));
  if (!text.endsWith("}") || words.length % 2 > 0) failLine("ARFF", line, text.slice(-80));
  for (let i = 0; i < words.length; i += 2) {
    if (!/^\d+$/.test(words[i]) || Number(words[i]) >= width) failLine("ARFF", line, `${words[i]} ${words[i + 1]}`);
    set(Number(words[i]), words[i + 1]);
  }
}

function failUndeclared(column: string, value: string, line: number): never {
  fail(
    "unreadable-file",
    "undeclared-value",
    'Line {line} has "{text}" in "{column}", which is not among the values that the file declares for it.',
    { line, column, text: shorten(value) },
  );
}

function toField({ name, kind }: Attribute, reader: FieldReader): Field {
  const content = reader.finish();
  if (kind === "date") return { name, content, role: "ignored" };
  // Numbers, strings, and a list with a value for each row may still be identifiers.
  const isCategory = kind === "nominal" && content.levels?.length !== content.values.length;
  return { name, content, ...(isCategory && { role: "category" }) };
}

export function readArff({ pieces, encoding }: Text, options: ReadOptions): Table {
  const { attributes, lines } = survey(pieces);
  // A sparse instance leaves out zeros, and a nominal attribute's first value.
  const readers = attributes.map(
    ({ kind, values = [] }) => new FieldReader(lines.length, kind === "numeric" ? undefined : [...values, ""]),
  );
  let isWeighted = false;
  let row = 0;
  for (const { text, line } of statements(pieces)) {
    if (line !== lines[row]) continue;
    const instance = text.endsWith("}") ? text.replace(WEIGHT, "").trim() : text;
    isWeighted ||= instance !== text;
    readInstance(instance, line, attributes.length, (j, word) => {
      const value = word === "?" || word === "" ? null : unquote(word);
      if (value !== null && attributes[j].values?.has(value) === false) failUndeclared(attributes[j].name, value, line);
      readers[j].set(row, value, line);
    });
    row++;
  }

  const fields = attributes.map((attribute, j) => toField(attribute, readers[j]));
  // The format marks no class. It is the attribute named so, or else the last, as in Weka.
  const named = attributes.findLastIndex(({ name, kind }) => kind !== "date" && namesLabel(name));
  const lastKind = attributes.at(-1)?.kind;
  if (named >= 0 || lastKind === "nominal" || lastKind === "numeric") (fields.at(named) as Field).role = "outcome";
  const isOutcomeAssumed = named < 0 && lastKind === "numeric";
  const warnings = isWeighted ? [unusedWeights()] : [];
  const decisions = { format: "arff" as const, ...(encoding && { encoding }) };
  return declaredTable({ fields, lines, decisions, isOutcomeAssumed, warnings }, options);
}
