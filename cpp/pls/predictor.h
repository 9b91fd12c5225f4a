// PLS regression and PLS-DA, whose model is linear.
#pragma once

#include "classify/discriminant.h"

namespace eigenpick::classifier {

/// Regression on PLS components. For classes (PLS-DA) the largest predicted indicator wins, and `probabilities` are the
/// indicators' softmax, which is not calibrated. It centres and does not scale.
struct Pls {
  static constexpr const char* name = "pls";
  static constexpr PredictorTraits traits{.needs = Needs::Either, .ignoresUnits = false, .isRandom = true};
  /// How many components to regress on. Default: inner folds choose, from 1 to 20 or twice the number of classes.
  std::optional<Tunable<Index>> components{};
  EIGENPICK_FIELDS(components)

  Pls withDefaults(const Examples& examples) const;
  Discriminant fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
  static std::vector<RowMatrix> predictEach(const std::vector<Pls>& settings, const Examples& examples,
                                            const Queries& queries);
};

}  // namespace eigenpick::classifier
