// The sparse format of LIBSVM and SVMlight: a label, then index:value for each feature that is not 0.
import { requireTableSize } from "../../limits.ts";
import { isNumber } from "../../numbers.ts";
import type { ReadOptions, Table } from "../../types.ts";
import { failLine } from "../refusals.ts";
import { filledLines, type Pieces, type Text } from "../rows.ts";
import { declaredTable, type Field, FieldReader } from "./fields.ts";

/** A number, or several classes as 1,4. The UCI gas sensor data puts an amount after a semicolon. */
const LABEL = /^([+-]?[\d.]+(?:e[+-]?\d+)?|\d[\d,]*\d)(?:;(\S+))?$/i;
const PAIR = /^(?:0|[1-9]\d*):(?:[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|nan)$/i;

interface Instance {
  line: number;
  head: string;
  query?: string;
  pairs: string[];
}

function* instances(pieces: Pieces): Generator<Instance> {
  for (const { text, line } of filledLines(pieces)) {
    if (text[0] === "#") continue;
    const [head, ...pairs] = text.split("#", 1)[0].trim().split(/\s+/);
    const query = pairs[0]?.startsWith("qid:") ? pairs.shift()?.slice(4) : undefined;
    yield { line, head, query, pairs };
  }
}

/** The first line with features decides. One such as "1 12:30" may be a count and a time, so it takes a second. */
export function isLibsvm(sample: string): boolean {
  for (const { head, pairs } of instances(() => [sample])) {
    if (!LABEL.test(head) || !pairs.every((pair) => PAIR.test(pair))) return false;
    if (pairs.length > 1 || (pairs.length === 1 && !/^\d\d?:[0-5]\d$/.test(pairs[0]))) return true;
  }
  return false;
}

const indexOf = (pair: string): number => Number.parseInt(pair, 10);

export function readLibsvm({ pieces, encoding }: Text, options: ReadOptions): Table {
  const lines: number[] = [];
  let [lowest, highest, hasLists, hasAmounts, hasQueries] = [1, 0, false, false, false];
  for (const { line, head, query, pairs } of instances(pieces)) {
    if (!LABEL.test(head)) failLine("LIBSVM", line, head);
    let previous = -1;
    for (const pair of pairs) {
      const index = indexOf(pair);
      if (!PAIR.test(pair) || index <= previous) failLine("LIBSVM", line, pair);
      lowest = Math.min(lowest, index);
      previous = index;
    }
    highest = Math.max(highest, previous);
    hasLists ||= head.includes(",");
    hasAmounts ||= head.includes(";");
    hasQueries ||= query !== undefined;
    requireTableSize(lines.push(line), highest + 1);
  }

  const reader = (levels?: string[]) => new FieldReader(lines.length, levels);
  const [labels, amounts, queries] = [reader(hasLists ? [] : undefined), reader(), reader()];
  const features = Array.from({ length: highest - lowest + 1 }, () => reader());
  let row = 0;
  for (const { line, head, query, pairs } of instances(pieces)) {
    const [label, amount] = head.split(";");
    if (!hasLists && !isNumber(label)) failLine("LIBSVM", line, head);
    labels.set(row, label, line);
    amounts.set(row, amount ?? null, line);
    queries.set(row, query ?? null, line);
    for (const pair of pairs) features[indexOf(pair) - lowest].set(row, pair.slice(pair.indexOf(":") + 1), line);
    row++;
  }

  const leading: Field[] = [{ name: "label", content: labels.finish(), role: "outcome" }];
  if (hasAmounts) leading.push({ name: "amount", content: amounts.finish(), role: "ignored" });
  if (hasQueries) leading.push({ name: "qid", content: queries.finish(), role: "group" });
  const fields = leading.concat(
    features.map((feature, j) => ({ name: `x${j + lowest}`, content: feature.finish(), role: "feature" })),
  );
  return declaredTable({ fields, lines, decisions: { format: "libsvm", ...(encoding && { encoding }) } }, options);
}
