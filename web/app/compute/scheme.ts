// Which rows a validation holds out, and how often.
import type { Checking } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import type { Samples } from "../files/samples.ts";
import { readAlike } from "./alike.ts";
import type { Source } from "./source.ts";

/** Up to this many samples, or groups, the score of one draw of the folds moves by several points with the seed. */
const smallTable = 200;

export const automaticRepeats = ({ data, groupCount }: Samples): number =>
  (groupCount || data.x.rows) <= smallTable ? 10 : 1;

/** The test file as far as it has been read, if it is the one to score on. */
export function testSource(samples: Samples, { test }: Checking): Source | undefined {
  const input = test && analysis.value.attached.test;
  return input ? readAlike(input, samples) : undefined;
}

/** The samples that a validation's predictions belong to. */
export const scoredSamples = (samples: Samples, checking: Checking): Samples =>
  testSource(samples, checking)?.samples ?? samples;

export const drawsRows = ({ test, holdOut, folds }: Checking): boolean =>
  !test && (holdOut !== undefined || folds !== "leave-one-out");

/** As `validate` takes it. */
export function schemeOf(samples: Samples, checking: Checking) {
  const { test, holdOut, folds, repeats = 1 } = checking;
  const count = repeats === "auto" ? automaticRepeats(samples) : repeats;
  return {
    ...(test ? { test } : holdOut === undefined ? { folds } : { holdOut }),
    ...(drawsRows(checking) && count !== 1 && { repeats: count }),
  };
}
