import type { RankMethod } from "../../lib/index.ts";
import { classifiers } from "./classifiers.ts";
import { criteria } from "./criteria.ts";
import { filters } from "./filters.ts";
import { searches } from "./searches.ts";
import { steps } from "./steps.ts";
import { transforms } from "./transforms.ts";
import type { MethodTexts } from "./types.ts";

export { matrixNames } from "./transforms.ts";
export type * from "./types.ts";

const rankings: MethodTexts<RankMethod> = { ...filters, ...criteria };

/** Every method's name, use, formula and option labels, by kind and in the order for a menu. */
export const methodTexts = { criteria, searches, rankings, steps, transforms, classifiers };
