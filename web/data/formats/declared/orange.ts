// Orange's delimited text: rows of names, types and flags, or one row of names such as cD#species.
import { failRagged } from "../../layout/body.ts";
import { requireTableSize } from "../../limits.ts";
import { isWord } from "../../numbers.ts";
import { extentOf, isBlank, type Row } from "../../row.ts";
import type { ReadOptions, Table } from "../../types.ts";
import { namesIdentifier } from "../../vocabulary.ts";
import { blockParser, type Start, splitRows, type Text } from "../rows.ts";
import { declaredTable, type Field, FieldReader, unusedWeights } from "./fields.ts";

interface Variable {
  name: string;
  /** The first letter of continuous, discrete, string or time; "" if the values are to tell. */
  type: string;
  /** The first letter of class, meta, weight or ignore; "" for a feature. */
  flag: string;
  /** The values that a discrete variable lists. */
  values: string[];
}

interface Header {
  variables: Variable[];
  delimiter: string;
  height: number;
}

const TYPE = /^(?:c|continuous|d|discrete|s|string|text|t|time|basket)$/;
const FLAG = /^(?:c|class|m|meta|w|weight|i|ignore)$/;
const PREFIX = /^(?=\w)([cmwi]?)([CDST]?)([cmwi]?)#(.+)$/s;
const MISSING = new Set(["", "?", ".", "~", "NA", "nan"]);

const splitWords = (cell = ""): string[] =>
  (cell.match(/(?:\\ |\S)+/g) ?? []).map((word) => word.replaceAll("\\ ", " "));

function fromPrefixes(names: string[]): Variable[] | undefined {
  // S#1 alone is a name.
  if (!names.some((name) => /^(?:[cmi][CDST]?|[CDST][cmi])#\D/.test(name))) return undefined;
  return names.map((whole) => {
    const [, before = "", type = "", after = "", name = whole] = PREFIX.exec(whole) ?? [];
    return { name, type: type.toLowerCase(), flag: before || after, values: [] };
  });
}

function readHeader(sample: string): Header | undefined {
  const lines = sample.split("\n", 3);
  // Spares splitting the long lines of a plain table.
  if (!lines[0].includes("#") && (!lines[1] || /[\t,][\d.-]+[\t,]/.test(lines[1]))) return undefined;
  const delimiter = lines[0].includes("\t") ? "\t" : ",";
  const split = (line = "") => (blockParser(delimiter)(`${line}\n`).data[0] ?? []).map((cell) => cell.trim());
  const [names, types] = lines.slice(0, 2).map(split);
  const prefixed = fromPrefixes(names);
  if (prefixed) return { variables: prefixed, delimiter, height: 1 };
  if (names.length < 2 || !types?.every((type) => type === "" || TYPE.test(type) || type.includes(" ")))
    return undefined;

  const flags = split(lines[2]).map(splitWords);
  const hasFlags = flags.flat().every((word) => FLAG.test(word) || word.includes("="));
  // Single letters and phrases may be units or data, and so need flags below them.
  const isFlagged = hasFlags && flags.flat().some((word) => FLAG.test(word)) && !names.every((_, j) => flags[j]?.[0]);
  const isSpelled =
    types.some((type) => type === "continuous" || type === "discrete") &&
    (hasFlags || types.every((type) => TYPE.test(type)));
  if (!isSpelled && !(isFlagged && types.some((type) => TYPE.test(type) || delimiter === "\t"))) return undefined;
  const variables = names.map((name, j): Variable => {
    const type = types[j]?.replace(/^(?:text|basket)$/, "string") ?? "";
    const flag = (hasFlags && flags[j]?.find((word) => FLAG.test(word))?.[0]) || "";
    if (type.includes(" ")) return { name, type: "d", flag, values: splitWords(type) };
    return { name, type: type.slice(0, 1), flag, values: [] };
  });
  return { variables, delimiter, height: hasFlags ? 3 : 2 };
}

export const isOrange = (sample: string): boolean => readHeader(sample) !== undefined;

function roleOf({ name, type, flag }: Variable): Field["role"] {
  if (flag === "c") return type === "" ? "outcome" : type === "c" ? "target" : "label";
  if (flag === "i" || flag === "w" || type === "t") return "ignored";
  if (flag === "m" || type === "s") return type === "c" && !namesIdentifier(name) ? "ignored" : "identifier";
  return type === "" ? undefined : type === "c" ? "feature" : "category";
}

export function readOrange({ pieces, encoding }: Text, options: ReadOptions, { sample }: Start): Table {
  const { variables, delimiter, height } = readHeader(sample) as Header;
  const width = extentOf(variables.map(({ name, type }) => name + type));
  function* body(): Generator<Row> {
    for (const row of splitRows(pieces, delimiter)) if (row.line > height && !isBlank(row)) yield row;
  }
  const cellAt = ({ cells }: Row, j: number): string | null => {
    const text = cells[j].trim();
    return MISSING.has(text) && !variables[j].values.includes(text) ? null : text;
  };

  const lines: number[] = [];
  const isText = variables.slice(0, width).map(({ type }) => type !== "" && type !== "c");
  const untyped = [...isText.keys()].filter((j) => variables[j].type === "");
  for (const row of body()) {
    if (row.cells.length < width || extentOf(row.cells) > width) failRagged(row, width);
    requireTableSize(lines.push(row.line), width);
    for (const j of untyped) isText[j] ||= isWord(cellAt(row, j) ?? "");
  }
  const readers = isText.map((is) => new FieldReader(lines.length, is ? [] : undefined));
  let count = 0;
  for (const row of body()) {
    for (let j = 0; j < width; j++) readers[j].set(count, cellAt(row, j), row.line);
    count++;
  }

  const fields = readers.map((reader, j) => ({
    name: variables[j].name,
    content: reader.finish(),
    role: roleOf(variables[j]),
  }));
  const warnings = variables.some(({ flag }) => flag === "w") ? [unusedWeights()] : [];
  const decisions = { format: "orange" as const, ...(encoding && { encoding }) };
  return declaredTable({ fields, lines, decisions, warnings }, options);
}
