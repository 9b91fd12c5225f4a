// The lasso and the elastic net as a ranking. lasso/solver.h states the objective.
#pragma once

#include "core/random.h"
#include "rank/contract.h"

namespace eigenpick::ranking {

/// Fits all standardised columns at once, under a penalty that sets most coefficients to 0: least squares, logistic or
/// grouped multinomial. It keeps the non-zero columns, or the first `count` to enter the path.
struct Lasso {
  static constexpr const char* name = "lasso";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::Kept,
                                        .ignoresUnits = true,
                                        .isRandom = true};
  /// λ, on glmnet's scale; a larger one keeps fewer columns. Default: the best over 5 folds, or with a `count`, the one
  /// at which so many columns have entered.
  std::optional<double> penalty{};
  /// The share of the penalty that falls on the coefficients' sizes, and not on their squares. Below 1 it is the
  /// elastic net, which keeps correlated columns together.
  double l1Ratio = 1;
  /// For the folds.
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(penalty, l1Ratio, seed)

  Scores score(const Request& request);
};

}  // namespace eigenpick::ranking
