// The table of rankings. docs/rankings.md defines each.
#pragma once

#include <array>
#include <optional>

#include "core/random.h"
#include "criterion/criteria.h"

namespace eigenpick {
namespace ranking {

struct Variance {
  static constexpr const char* name = "variance";
};
/// The share of rows without the commonest value.
struct VariationRatio {
  static constexpr const char* name = "variation-ratio";
};
struct Anova {
  static constexpr const char* name = "anova";
};
struct Pearson {
  static constexpr const char* name = "pearson";
};
struct Spearman {
  static constexpr const char* name = "spearman";
};

struct Binned {
  /// How many equal-count bins a quantity is cut into.
  std::optional<Index> bins{};
  EIGENPICK_FIELDS(bins)
};
struct Chi2 : Binned {
  static constexpr const char* name = "chi2";
};
struct MutualInformation {
  static constexpr const char* name = "mutual-information";
  Index k = 3;
  EIGENPICK_FIELDS(k)
};
/// The maximal information coefficient, over grids of at most n^alpha cells, with c candidate cuts for each column.
struct Mic {
  static constexpr const char* name = "mic";
  double alpha = 0.6;
  double c = 15;
  EIGENPICK_FIELDS(alpha, c)
};
struct ReliefF {
  static constexpr const char* name = "relieff";
  Index k = 10;
  /// How many rows look for their neighbours; by default all.
  std::optional<Index> samples{};
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(k, samples, seed)
};

/// Without `bins`, quantities are cut where Fayyad and Irani's description length says.
struct Fcbf : Binned {
  static constexpr const char* name = "fcbf";
};

enum class Scheme { Difference, Quotient };
constexpr auto enumNames(Scheme /*unused*/) { return std::array{"difference", "quotient"}; }

struct Mrmr {
  static constexpr const char* name = "mrmr";
  std::optional<Index> bins{};
  Scheme scheme = Scheme::Difference;
  EIGENPICK_FIELDS(bins, scheme)
};

struct ThroughComponents {
  bool standardize = true;
  EIGENPICK_FIELDS(standardize)
};
struct PcaKey : ThroughComponents {
  static constexpr const char* name = "pca-key";
};
struct PcaDiscard : ThroughComponents {
  static constexpr const char* name = "pca-discard";
};

enum class Similarity { Euclidean, Cosine };
constexpr auto enumNames(Similarity /*unused*/) { return std::array{"euclidean", "cosine"}; }

struct PcaCluster {
  static constexpr const char* name = "pca-cluster";
  bool standardize = true;
  /// By default, those that hold 95% of the variance.
  std::optional<Index> components{};
  Similarity similarity = Similarity::Euclidean;
  EIGENPICK_FIELDS(standardize, components, similarity)
};

}  // namespace ranking

using RankMethod = Extend<CriterionMethod, ranking::Variance, ranking::VariationRatio, ranking::Anova, ranking::Pearson,
                          ranking::Spearman, ranking::Chi2, ranking::MutualInformation, ranking::Mic, ranking::ReliefF,
                          ranking::Fcbf, ranking::Mrmr, ranking::PcaKey, ranking::PcaDiscard, ranking::PcaCluster>;

struct RankOptions {
  static constexpr const char* name = "rank";
  /// By default anova for classes, pearson for a target, and mutual-information for a table with categories.
  std::optional<RankMethod> method{};
  /// Keeps at most this many.
  std::optional<Index> count{};
  /// Keeps only scores above this; for correlations, their size.
  std::optional<double> threshold{};
  /// For tests: keeps only features whose false-discovery rate is at most this.
  std::optional<double> falseDiscoveryRate{};
  EIGENPICK_FIELDS(method, count, threshold, falseDiscoveryRate)
};

}  // namespace eigenpick
