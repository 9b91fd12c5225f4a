// Every kind of fitted model. Each has a `kind`, the `schema` of its input, its `outputNames`, and
// `Dataset apply(const Dataset&) const` for data that conforms to that schema.
#pragma once

#include "pipeline/pipeline.h"

namespace eigenpick {

using Model = Extend<StepModel, Pipeline>;

/// Applies a model to new data, matching columns and levels by name.
Dataset transform(const Model& model, Dataset data);

struct Prediction {
  /// Each row's class; empty for a target.
  std::vector<Label> labels{};
  std::vector<Label> classes{};
  /// A row per sample and a column per class.
  RowMatrix probabilities{};
  /// For a target.
  std::optional<Vector> values{};
  EIGENPICK_REPORTS(labels, classes, probabilities, values)
};

/// Needs a pipeline that was fitted with a classifier.
Prediction predict(const Model& model, Dataset data);

}  // namespace eigenpick
