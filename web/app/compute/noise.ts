// Which of several validations on the same folds are worse than the best by more than the luck of the rows.
import type { Validation } from "../../lib/index.ts";

type Scores = Pick<Validation, "score" | "interval" | "foldScores" | "repeatScores">;

/** P(|T| > t) for Student's distribution with whole degrees of freedom, by its finite series in cos θ. */
export function twoSidedTail(t: number, degrees: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const isOdd = degrees % 2 === 1;
  let sum = 0;
  for (let power = isOdd ? 1 : 0, term = Math.cos(angle) ** power; power < degrees - 1; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return 1 - (isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum);
}

/**
 * Nadeau and Bengio's corrected t-test on the folds' differences. Folds share training rows, so the variance of their
 * mean is (1/J + held-out rows / training rows) s², which no number of repeats brings to 0.
 */
export function correctedTest(first: number[], second: number[], heldOutShare: number): number {
  const differences = first.map((score, fold) => score - second[fold]);
  const count = differences.length;
  const mean = differences.reduce((sum, one) => sum + one, 0) / count;
  const variance = differences.reduce((sum, one) => sum + (one - mean) ** 2, 0) / (count - 1);
  if (mean <= 0) return 1;
  return twoSidedTail(mean / Math.sqrt((1 / count + heldOutShare / (1 - heldOutShare)) * variance), count - 1);
}

/** The best, and those that are worse at the 5% level after Holm's correction. One split has only its intervals. */
export function beyondNoise<T extends Scores>(all: T[], holdOut?: number): { best: T; worse: Set<T> } {
  const best = all.reduce((best, one) => (one.score > best.score ? one : best));
  const { foldScores, repeatScores, interval } = best;
  if (foldScores.length < 2) return { best, worse: new Set(all.filter((one) => one.interval.high < interval.low)) };
  const share = holdOut ?? repeatScores.length / foldScores.length;
  const tests = all
    .filter((one) => one !== best)
    .map((one) => ({ one, p: correctedTest(foldScores, one.foldScores, share) }))
    .sort((a, b) => a.p - b.p);
  const firstKept = tests.findIndex(({ p }, place) => p * (tests.length - place) > 0.05);
  return { best, worse: new Set(tests.slice(0, firstKept < 0 ? undefined : firstKept).map(({ one }) => one)) };
}
