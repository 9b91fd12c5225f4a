// ReliefF (Kononenko, 1994) and, for a target, RReliefF (Robnik-Šikonja and Kononenko, 1997).
//
// Two values differ by their gap over the column's range, or for levels by 0 or 1, and the distance between rows is
// the sum of those differences. A feature gains by differing from a row's k nearest of each other class C, weighted
// by P(C) / (1 − P(own class)), and loses by differing from the k nearest of its own class.
#pragma once

#include "core/random.h"
#include "rank/contract.h"

namespace eigenpick::ranking {

/// How well a feature tells rows from their nearest neighbours in other classes.
struct ReliefF {
  static constexpr const char* name = "relieff";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// Neighbours in each class.
  Index k = 10;
  /// How many rows, drawn at random, look for their neighbours among all rows. Default: all.
  std::optional<Index> samples{};
  /// For `samples`.
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(k, samples, seed)

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
