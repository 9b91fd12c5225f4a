// A criterion's value on given features.
#pragma once

#include "criterion/criteria.h"

namespace eigenpick {

struct ScoreOptions {
  /// By default fisher, or r2 for data with a target and no labels.
  std::optional<CriterionMethod> criterion{};
  /// By default all.
  std::optional<std::vector<ColumnRef>> features{};
  std::optional<double> shrinkage{};
  EIGENPICK_FIELDS(criterion, features, shrinkage)
};

double score(const Input& input, const ScoreOptions& options = {});

/// The score of each feature alone. A constant column scores 0.
Vector scoreEachFeature(const Input& input, const CriterionMethod& method, Warnings& warnings);

}  // namespace eigenpick
