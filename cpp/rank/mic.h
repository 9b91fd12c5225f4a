// The maximal information coefficient: the most information that any grid of at most n^alpha cells holds, each
// divided by ln min(rows, columns). In the approximation of Reshef et al. (2011), one axis is cut into equal counts
// and the best cuts of the other are found by dynamic programming; then the axes change places.
//
// Three or more classes or levels have no order, so they are the grid's rows as they stand.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

/// The maximal information coefficient.
struct Mic {
  static constexpr const char* name = "mic";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// Grids have at most rows^alpha cells. From 0.01 to 1.
  double alpha = 0.6;
  /// How many candidate cuts there are for each column of a grid.
  double c = 15;
  EIGENPICK_FIELDS(alpha, c)

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
