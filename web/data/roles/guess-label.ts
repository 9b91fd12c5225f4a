// Finds the column that is to be predicted: by its name, else by being the only one that could be; else it asks.
import { type Notice, notice } from "../../lib/errors.ts";
import { countDistinct, isEmpty, isWhole, presentIn } from "../cells.ts";
import { namesOf } from "../doubts.ts";
import type { Choice, Column, Doubt } from "../types.ts";
import * as words from "../vocabulary.ts";
import { recodes } from "./leaks.ts";
import { isFeature } from "./roles.ts";
import { isCounted, type Series } from "./series.ts";

export interface Outcome {
  column?: Column;
  role?: "target";
  reason?: Notice;
  /** The other columns that could be the label. Any, or `isUnsure`, makes a doubt. */
  rivals?: Column[];
  isUnsure?: boolean;
}

const MAX_TEXT_CLASSES = 100;
export const MAX_NUMBERED_CLASSES = 20;
const MOST_CHOICES = 6;

/** Whether the column has several values, few enough to be classes. */
function hasFewValues(column: Column, most = column.levels ? MAX_TEXT_CLASSES : MAX_NUMBERED_CLASSES): boolean {
  const limit = Math.min(most, Math.ceil(presentIn(column) / 2));
  const distinct = isWhole(column) ? countDistinct(column, limit) : 0;
  return distinct >= 2 && distinct <= limit;
}

/** Classes are numbered from about 0, where settings and counts run 15, 30, 45 or 40, 41, 42. */
function holdsCodes({ values }: Column): boolean {
  const codes = [...new Set(values)].filter((value) => !Number.isNaN(value));
  return codes.every((code) => code >= -1 && code <= 2 * codes.length + 1);
}

function couldBeNamedLabel(column: Column): boolean {
  if (isEmpty(column)) return false;
  const isTarget = !column.levels && words.namesTarget(column.name);
  const distinct = countDistinct(column);
  if (isTarget && distinct > MAX_NUMBERED_CLASSES) return false;
  const areFew = column.values.length <= 10 || (presentIn(column) <= 10 && column.levels !== undefined);
  if ((areFew && isWhole(column)) || hasFewValues(column, Infinity)) return true;
  const fewFractions = isTarget ? 2 : Math.min(MAX_NUMBERED_CLASSES, presentIn(column) / 2);
  return distinct <= (column.levels ? 0.8 * presentIn(column) : Math.max(2, fewFractions));
}

/** Of columns that say the same, the one in words reads best. */
function chooseAmong(likely: Column[], others: Column[], reason: Notice): Outcome {
  const last = likely[likely.length - 1];
  const column = likely.findLast((one) => one.levels && recodes(one.values, last.values)) ?? last;
  const rivals = [...new Set([...likely, ...others])].filter(
    (one) => one !== column && !recodes(one.values, column.values),
  );
  return { column, reason, rivals };
}

/** The name that says most: "class" before "species", and that before "type". */
function findNamed(columns: Column[], lastCandidate: Column[]): Outcome | undefined {
  const byName = notice("named-label", "Its name is that of a label.");
  const named = columns.filter((column) => column.named && words.namesLabel(column.name));
  const labels = named.filter(couldBeNamedLabel);
  const plain = labels.filter(({ name }) => words.namesLabelPlainly(name));
  if (labels.length > 0) return chooseAmong(plain.length > 0 ? plain : labels, [], byName);
  const column = named.findLast(({ name, role }) => role === "feature" && words.namesTarget(name));
  if (column) {
    return { column, role: "target", reason: notice("named-target", "It is named as a target, and holds quantities.") };
  }
  const hinted = columns.filter((one) => words.mayNameLabel(one.name) && one.role !== "ignored" && hasFewValues(one));
  return hinted.length > 0 ? chooseAmong(hinted, lastCandidate, byName) : undefined;
}

/** Names that come many times over name classes, not samples. */
function findRepeatedNames(columns: Column[]): Outcome | undefined {
  const column = columns.findLast(
    (one) =>
      one.levels &&
      (!one.named || words.namesSample(one.name)) &&
      hasFewValues(one, Math.min(MAX_NUMBERED_CLASSES, one.values.length / 3)),
  );
  return column && { column, reason: notice("repeated-sample-names", "It holds a few names, each in many rows.") };
}

const reasonByPlace = ({ levels }: Column): Notice =>
  levels
    ? notice("last-text-column", "It is the last text column with few values.")
    : notice("class-numbers", "It holds a few whole numbers, as classes do.");

const couldBeLabel = (column: Column): boolean =>
  hasFewValues(column) && (column.levels !== undefined || (holdsCodes(column) && !words.namesCovariate(column.name)));

/** Where names say nothing, custom puts the label last, or else first. */
function findUnnamed(features: Column[]): Outcome | undefined {
  const ends = [features[0], features[features.length - 1]].filter(couldBeLabel);
  const texts = features.filter((column) => column.levels && couldBeLabel(column));
  const column = ends.at(-1);
  if (!column) return texts.length > 0 ? chooseAmong(texts, [], reasonByPlace(texts[0])) : undefined;
  if (!column.levels && texts.length > 0) return chooseAmong(texts, ends, reasonByPlace(texts[0]));
  const isLast = column === features.at(-1);
  // A first column of small numbers is a label only if no other is like it.
  if (!isLast && !column.levels && features.slice(1).some(couldBeLabel)) return { rivals: ends };
  return chooseAmong(
    [column],
    isLast ? ends.filter(({ levels }) => levels || !column.levels) : texts,
    reasonByPlace(column),
  );
}

/** `loose` are the features that are not one of a numbered series. */
function findByValues(features: Column[], loose: Column[], series: Series<Column>[]): Outcome | undefined {
  const last = features[features.length - 1];
  const candidates = loose.filter(couldBeLabel);
  const likely = candidates.filter(({ name }) => !words.namesCovariate(name));
  const texts = likely.filter(({ levels }) => levels);
  // A column of text may have been added after a numbered label.
  const lastNumbers = features.findLast(({ levels }) => !levels);
  const lastNumbered = likely.filter((column) => column === lastNumbers);
  if (texts.length > 0) return chooseAmong(texts, lastNumbered, reasonByPlace(texts[0]));
  const isOddOneOut = loose.length === 1 && likely.length === 1 && features.length > 2;
  if (likely.includes(last) || isOddOneOut) return chooseAmong(likely, [], reasonByPlace(likely[0]));
  const covariates = candidates.filter(({ levels }) => levels);
  if (covariates.length > 0) {
    const isUnsure = candidates.length > 1 || covariates[0] !== last;
    return { ...chooseAmong(covariates, likely, reasonByPlace(covariates[0])), isUnsure };
  }
  // A setting or a count is a label only if someone says so, and a channel never.
  const isNumbered = series.some((one) => isCounted(one) && one.columns.includes(last)) && !loose.includes(last);
  const mayBeLast = isNumbered
    ? couldBeLabel(last)
    : loose.includes(last) && hasFewValues(last) && !words.namesCovariate(last.name);
  if (mayBeLast && isNumbered && !features.slice(-2, -1).some(couldBeLabel)) {
    return { ...chooseAmong([last], likely, reasonByPlace(last)), isUnsure: true };
  }
  const rivals = [...likely, ...(mayBeLast ? [last] : [])];
  return rivals.length > 0 ? { rivals } : undefined;
}

export function guessOutcome(columns: Column[], series: Series<Column>[]): Outcome {
  const features = columns.filter(({ role }) => isFeature(role));
  const numbered = new Set(series.flatMap((one) => (one.columns.length > 2 ? one.columns : [])));
  const loose = features.filter((column) => !numbered.has(column));
  const last = loose
    .slice(-1)
    .filter((column) => column === features.at(-1) && couldBeLabel(column) && !words.namesCovariate(column.name));
  const named = findNamed(
    columns.filter((column) => !numbered.has(column)),
    last,
  );
  if (named || features.length === 0) return named ?? findRepeatedNames(columns) ?? {};
  const isUnnamed = loose.length === 0 && isCounted(series[0]) && words.namesNothing(series[0].stem);
  // Text among a series of quantities is not one of them.
  const texts = features.filter(({ levels }) => levels);
  const apart = texts.length === 1 && numbered.has(texts[0]) ? [...loose, ...texts] : loose;
  const found = isUnnamed || !features[0].named ? findUnnamed(features) : findByValues(features, apart, series);
  return found?.column ? found : (findRepeatedNames(columns) ?? found ?? {});
}

export function doubtLabel({ column, rivals = [], isUnsure }: Outcome): Doubt[] {
  if (rivals.length === 0 && !isUnsure) return [];
  const others = rivals.length > MOST_CHOICES ? [rivals[0], ...rivals.slice(1 - MOST_CHOICES)] : rivals;
  const columns = namesOf(column ? [column, ...others] : others);
  const choices = columns.map(
    (name): Choice => ({
      ...notice("as-label", '"{column}" is the label', { column: name }),
      taken: name === column?.name,
      roles: { label: name },
    }),
  );
  choices.push({ ...notice("without-label", "There is no label"), taken: !column, roles: { label: null } });
  const question = column
    ? notice("which-label", 'Which column is the label? "{column}" was taken, but the file does not say.', {
        column: column.name,
      })
    : notice("any-label", 'Is there a label? None was taken, but "{column}" could be one.', {
        column: columns[columns.length - 1],
      });
  return [{ ...question, columns, choices }];
}
