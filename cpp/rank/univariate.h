// Rankings from the moments and the ranks of each column alone.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

/// Divides by n.
struct Variance {
  static constexpr const char* name = "variance";
  static constexpr RankingTraits traits{.needs = Needs::Nothing,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = false,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

/// The share of rows without the commonest value.
struct VariationRatio {
  static constexpr const char* name = "variation-ratio";
  static constexpr RankingTraits traits{.needs = Needs::Nothing,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

/// F = (Sb / (classes − 1)) / (Sw / (n − classes)). For a target, the test of a straight line: F = (n − 2) r² / (1 −
/// r²).
struct Anova {
  static constexpr const char* name = "anova";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = false,
                                        .tests = true,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

/// The correlation with a target, or with two classes.
struct Pearson {
  static constexpr const char* name = "pearson";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = false,
                                        .tests = true,
                                        .bySize = true,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

/// Pearson's r between ranks, in which equal values share their mean rank.
struct Spearman {
  static constexpr const char* name = "spearman";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = false,
                                        .tests = true,
                                        .bySize = true,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
