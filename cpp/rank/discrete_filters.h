// Rankings on columns cut into intervals.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

struct Binned {
  /// How many equal-count bins a quantity is cut into, from 2 to 256. Default: ⌊√(rows / 5)⌋, from 3 to 10.
  std::optional<Index> bins{};
  EIGENPICK_FIELDS(bins)
};

/// Pearson's test of independence, with no continuity correction.
struct Chi2 : Binned {
  static constexpr const char* name = "chi2";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = true,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request);
};

/// Yu and Liu's fast correlation-based filter. In order of their symmetric uncertainty with the class, each feature
/// that is left drops the later ones which have at least as much in common with it as with the class.
struct Fcbf {
  static constexpr const char* name = "fcbf";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::Kept,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// Cuts quantities into this many equal-count bins, from 2 to 256. Default: Fayyad and Irani's cuts, by class.
  std::optional<Index> bins{};
  EIGENPICK_FIELDS(bins)

  Scores score(const Request& request) const;
};

enum class Scheme { Difference, Quotient };
constexpr auto enumNames(Scheme /*unused*/) { return std::array{"difference", "quotient"}; }

/// Peng, Long and Ding's minimum redundancy, maximum relevance. Picks up to `count` of the features whose relevance
/// exceeds `threshold`, each time the best by its relevance and its mean mutual information with those picked.
struct Mrmr : Binned {
  static constexpr const char* name = "mrmr";
  static constexpr RankingTraits traits{.needs = Needs::Either,
                                        .categories = true,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::Kept,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// Whether redundancy is subtracted from relevance (MID) or divides it (MIQ).
  Scheme scheme = Scheme::Difference;
  EIGENPICK_FIELDS(bins, scheme)

  Scores score(const Request& request);
};

}  // namespace eigenpick::ranking
