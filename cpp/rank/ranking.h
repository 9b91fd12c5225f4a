// Scores every feature, and keeps the best.
#pragma once

#include "rank/rankings.h"

namespace eigenpick {

struct Ranking {
  static constexpr const char* kind = "rank";
  Schema schema;
  /// Those kept, ascending.
  Indices features;
  std::vector<std::string> outputNames;
  EIGENPICK_FIELDS(schema, features, outputNames)

  std::vector<std::string> names;
  /// By column.
  Vector scores;
  /// All columns, best first. Those kept come first.
  Indices order;
  /// For tests, by column.
  std::optional<Vector> pValues;
  std::optional<Vector> falseDiscoveryRates;
  /// For mrmr: the mean mutual information of each pick with those before it, in the order of `order`.
  std::optional<Vector> redundancy;
  /// For fcbf and pca-cluster: the column that stands in for each one, or −1.
  std::optional<Indices> representatives;
  RankOptions options;
  Warnings warnings;
  EIGENPICK_REPORTS(names, scores, order, pValues, falseDiscoveryRates, redundancy, representatives, options, warnings)

  Dataset apply(const Dataset& data) const;
};

Ranking rank(const Input& input, const RankOptions& options = {});

}  // namespace eigenpick
