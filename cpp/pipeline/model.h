// Every kind of fitted model, applied to new data.
#pragma once

#include "pipeline/pipeline.h"

namespace eigenpick {

using Model = Extend<StepModel, Pipeline>;

/// Applies a model to new data, matching columns and levels by name. Only the columns that reach its output must be
/// there.
Dataset transform(const Model& model, Dataset data);

struct CellPlace {
  Index row;
  /// An index into the model's `schema`.
  Index column;
  EIGENPICK_REPORTS(row, column)
};

struct Prediction {
  /// Each row's class. Empty for a target.
  std::vector<Label> labels{};
  std::vector<Label> classes{};
  /// A row per sample and a column per class: posteriors, or for `knn` the shares of the vote.
  RowMatrix probabilities{};
  /// For a target: each row's value.
  std::optional<Vector> values{};
  /// The cells, among the columns that the model needs, with a level that it does not know.
  std::vector<CellPlace> unknownLevels{};
  /// Those that were missing.
  std::vector<CellPlace> filledCells{};
  Warnings warnings{};
  EIGENPICK_REPORTS(labels, classes, probabilities, values, unknownLevels, filledCells, warnings)
};

/// Needs a pipeline that was fitted with a classifier.
Prediction predict(const Model& model, Dataset data);

}  // namespace eigenpick
