#pragma once

#include <optional>

#include "classify/classifiers.h"
#include "classify/fold_options.h"
#include "core/random.h"

namespace eigenpick::criterion {

/// The wrapper: a classifier's accuracy on held-out rows.
struct Accuracy {
  static constexpr const char* name = "accuracy";
  ClassifierMethod classifier{};
  /// By default leave-one-out.
  std::optional<Folds> folds{};
  /// Rows to score on, in place of folds.
  SeparateSet tuning{};
  /// Standardises the features once, over the rows given.
  bool standardize = true;
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(classifier, folds, tuning, standardize, seed)
};

}  // namespace eigenpick::criterion
