// Scores every feature, and keeps the best.
#pragma once

#include "core/step.h"
#include "rank/rankings.h"

namespace eigenpick {

struct Ranking;

/// Keeps the features that a ranking puts first.
struct RankOptions {
  static constexpr const char* name = "rank";
  static constexpr StepTraits traits{
      .stage = StepStage::Select, .learns = Learning::Labels, .categories = true, .gaps = false};
  /// Default: `"anova"` for classes, `"pearson"` for a target, `"mutual-information"` for a table with categories.
  std::optional<RankMethod> method{};
  /// Keeps at most this many. Default: all, but `fcbf` keeps those that are not redundant, `mrmr` up to 100,
  /// `pca-cluster` one for each component, and `lasso` those that are not 0.
  std::optional<Index> count{};
  /// Keeps only scores above this; for correlations, their size. Default: none.
  std::optional<double> threshold{};
  /// For a method that gives p-values: keeps only features with at most this rate. Default: none.
  std::optional<double> falseDiscoveryRate{};
  /// Called while `forest`, `rfe` and `lasso` fit their models.
  OnProgress onProgress{};
  EIGENPICK_FIELDS(method, count, threshold, falseDiscoveryRate, onProgress)

  Ranking fit(const Input& input) const;
  std::optional<Index> countAsked() const { return count; }
  void askFor(Index wanted) { count = wanted; }
  Index largestCount(const Dataset& data) const { return data.columns(); }
  std::optional<RankMethod>& scorer() { return method; }
};

struct Ranking {
  static constexpr const char* kind = "rank";
  Schema schema;
  /// The columns kept, ascending.
  Indices features;
  std::vector<std::string> outputNames;
  EIGENPICK_FIELDS(schema, features, outputNames)

  /// Their names.
  std::vector<std::string> names;
  /// By column. A constant column scores 0. Correlations keep their sign.
  Vector scores;
  /// Every column, best first. Those kept come first.
  Indices order;
  /// By column, from a method that is a test.
  std::optional<Vector> pValues;
  /// Benjamini and Hochberg's adjustment of `pValues`.
  std::optional<Vector> falseDiscoveryRates;
  /// From `mrmr`: each pick's mean mutual information with those before it, in the order of `order`.
  std::optional<Vector> redundancy;
  /// From `fcbf` and `pca-cluster`: the column that stands in for each one, which may be itself; −1 for none.
  std::optional<Indices> representatives;
  /// From `lasso`.
  std::optional<ranking::LassoPath> path;
  RankOptions options;
  Warnings warnings;
  EIGENPICK_REPORTS(names, scores, order, pValues, falseDiscoveryRates, redundancy, representatives, path, options,
                    warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return {features}; }
  Index size() const { return std::ssize(features); }
  Indices columnsAt(Index count) const;
};

Ranking rank(const Input& input, const RankOptions& options = {});

}  // namespace eigenpick
