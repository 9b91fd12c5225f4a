// Variable importance in the projection: √(D Σ_a SS_a w²_ja / Σ_a SS_a), where component a has the weights w_a and
// explains SS_a of the response's sum of squares.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

/// A feature's importance in a PLS model. The mean square is 1, so `threshold: 1` keeps those above average. It does
/// not scale the columns.
struct Vip {
  static constexpr const char* name = "vip";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = false,
                                        .isRandom = false};
  /// Of the PLS model. Default: 2, or one fewer than the classes if that is more.
  std::optional<Index> components{};
  EIGENPICK_FIELDS(components)

  Scores score(const Request& request);
};

}  // namespace eigenpick::ranking
