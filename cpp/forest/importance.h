// A forest's importance, in which the rows that a tree did not see judge its splits.
#pragma once

#include "core/random.h"
#include "rank/contract.h"

namespace eigenpick::ranking {

/// The share of the impurity that a feature's splits remove in a random forest, as confirmed by rows that each tree did
/// not see. Noise scores about 0, however many values it has.
struct Forest {
  static constexpr const char* name = "forest";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = true};
  /// More trees give steadier scores, and take longer.
  Index trees = 200;
  /// For the rows of each tree and the columns of each split.
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(trees, seed)

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
