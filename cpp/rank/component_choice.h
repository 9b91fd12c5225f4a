// Original features chosen through principal components. No labels are used.
#pragma once

#include "rank/contract.h"

namespace eigenpick::ranking {

struct ThroughComponents {
  /// Takes the components of the correlation matrix, so that units do not matter.
  bool standardize = true;
  EIGENPICK_FIELDS(standardize)
};

/// From the first component on, keeps the remaining feature with the largest weight in it (Jolliffe's B4).
/// A feature scores the share of the variance that its component holds.
struct PcaKey : ThroughComponents {
  static constexpr const char* name = "pca-key";
  static constexpr RankingTraits traits{.needs = Needs::Nothing,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

/// From the last component back, discards the remaining feature with the largest weight in it (Jolliffe's B2).
/// Scores as `pca-key` does.
struct PcaDiscard : ThroughComponents {
  static constexpr const char* name = "pca-discard";
  static constexpr RankingTraits traits{.needs = Needs::Nothing,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::All,
                                        .ignoresUnits = true,
                                        .isRandom = false};

  Scores score(const Request& request) const;
};

enum class Similarity { Euclidean, Cosine };
constexpr auto enumNames(Similarity /*unused*/) { return std::array{"euclidean", "cosine"}; }

/// Clusters the features by their loadings and keeps the one nearest to each centre, which scores the share of the
/// variance that its cluster holds; the others score their own. By default there is a cluster for each component.
struct PcaCluster : ThroughComponents {
  static constexpr const char* name = "pca-cluster";
  static constexpr RankingTraits traits{.needs = Needs::Nothing,
                                        .categories = false,
                                        .tests = false,
                                        .bySize = false,
                                        .prefixes = Prefixes::None,
                                        .ignoresUnits = true,
                                        .isRandom = false};
  /// How many components the loadings are taken on. Default: those that hold 95% of the variance.
  std::optional<Index> components{};
  /// How loadings are compared.
  Similarity similarity = Similarity::Euclidean;
  EIGENPICK_FIELDS(standardize, components, similarity)

  Scores score(const Request& request) const;
};

}  // namespace eigenpick::ranking
