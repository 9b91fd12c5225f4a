export interface AccuracyCriterion {
  name: "accuracy";
  /** Standardises the features once, over the rows given. Default: true. */
  standardize?: boolean;
}
