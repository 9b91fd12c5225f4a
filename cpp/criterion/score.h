// A criterion's value on given features.
#pragma once

#include "criterion/criteria.h"

namespace eigenpick {

struct ScoreOptions {
  /// Default: `"fisher"`, or `"r2"` for data with a target and no labels.
  std::optional<CriterionMethod> criterion{};
  /// Default: all.
  std::optional<std::vector<ColumnRef>> features{};
  /// λ in (1 − λ)Σ + λ diag(Sw). Default: 0, or an estimate where the matrix to invert is singular.
  std::optional<double> shrinkage{};
  EIGENPICK_FIELDS(criterion, features, shrinkage)
};

double score(const Input& input, const ScoreOptions& options = {});

/// The score of each feature alone. A constant column scores 0.
Vector scoreEachFeature(const Input& input, const CriterionMethod& method, Warnings& warnings);

}  // namespace eigenpick
