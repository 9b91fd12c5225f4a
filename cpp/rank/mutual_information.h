// Mutual information in nats, from the distance to each row's k-th neighbour: Ross's estimate between a quantity and
// levels, Kraskov, Stögbauer and Grassberger's between two quantities, and plain counts between levels.
//
// Values are never jittered. Where rows tie at the radius, k and the counts include them all. At a radius of 0
// the row itself is among them; leaving it out would lower the estimate by about (values × classes) / n.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

/// In nats, from 0 to the entropy of the outcome.
struct MutualInformation {
  static constexpr const char* name = "mutual-information";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// The neighbour whose distance sets the radius.
  Index k = 3;
  EIGENPICK_FIELDS(k)

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
