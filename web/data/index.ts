export { cellText, columnLabels, takeRows } from "./cells.ts";
export { toDataset } from "./dataset.ts";
export { limits } from "./limits.ts";
export { cutName, nameParts } from "./names.ts";
export { readTable } from "./read.ts";
export { reviewRoles } from "./review.ts";
export { parseTable } from "./text.ts";
export type * from "./types.ts";
export { writeCsv } from "./write.ts";
