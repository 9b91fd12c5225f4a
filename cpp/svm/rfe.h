// Recursive feature elimination (Guyon, Weston, Barnhill and Vapnik, 2002).
//
// Each round fits a linear svm with its defaults to the standardised columns that are left, and drops those with the
// least Σ w² over the machines. Columns that go in one round are ordered by that sum, so one run serves every count.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

/// Drops the features that a linear `svm` weighs least, and refits, until none is left. The last to go scores 1.
struct Rfe {
  static constexpr const char* name = "rfe";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// How many features go in each round: a whole number, or below 1 a share of those left, rounded down but at least
  /// one.
  double step = 0.1;
  EIGENPICK_FIELDS(step)

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
