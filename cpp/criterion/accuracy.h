// The wrapper criterion: the share of held-out rows that a classifier gets right.
#pragma once

#include "classify/classifiers.h"
#include "core/random.h"
#include "criterion/contract.h"
#include "resample/folds.h"

namespace eigenpick::criterion {

/// The wrapper: a predictor's accuracy on held-out rows, or for a target its R².
struct Accuracy {
  static constexpr const char* name = "accuracy";
  static constexpr CriterionTraits traits{.needs = Needs::Either,
                                          .evidence = Evidence::Rows,
                                          .monotone = Monotone::No,
                                          .inverts = Inverted::Nothing,
                                          .span = Span::Whole,
                                          .ignoresUnits = true};
  PredictorMethod classifier = eigenpick::classifier::Knn{};
  /// Default: `"leave-one-out"`.
  std::optional<Folds> folds{};
  /// Labelled rows to score on, in place of folds. A result's `options` leave them out.
  SeparateSet tuning{};
  /// Standardises the features once, over the rows given.
  bool standardize = true;
  /// For a number of folds.
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(classifier, folds, tuning, standardize, seed)

  MadeCriterion make(const Ingredients& from) const;
};

}  // namespace eigenpick::criterion
