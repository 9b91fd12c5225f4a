// @generated from the C++ headers by `npm run engine`. Do not edit.
/** What a saved model of each kind holds. */
export const savedParts = {
  impute: { schema: "features", outputNames: "texts", columns: "indices", fills: "numbers" },
  "one-hot": { schema: "features", outputNames: "texts", columns: "indices" },
  scale: { schema: "features", outputNames: "texts", columns: "indices", center: "numbers", scale: "numbers" },
  log: { schema: "features", outputNames: "texts", columns: "indices", offset: "number", base: "number" },
  snv: { schema: "features", outputNames: "texts", columns: "indices" },
  msc: { schema: "features", outputNames: "texts", columns: "indices", reference: "numbers" },
  normalize: { schema: "features", outputNames: "texts", columns: "indices", reference: "numbers" },
  rank: { schema: "features", features: "indices", outputNames: "texts" },
  select: { schema: "features", features: "indices", outputNames: "texts" },
  pca: {
    schema: "features",
    outputNames: "texts",
    axes: "matrix",
    center: "numbers",
    scale: "numbers",
    scoreScale: "numbers",
  },
  kl: {
    schema: "features",
    outputNames: "texts",
    axes: "matrix",
    center: "numbers",
    scale: "numbers",
    scoreScale: "numbers",
  },
  lda: {
    schema: "features",
    outputNames: "texts",
    axes: "matrix",
    center: "numbers",
    scale: "numbers",
    scoreScale: "numbers",
  },
  pipeline: { schema: "features", outputNames: "texts", steps: "objects", predictor: "optionalObject" },
} as const;
