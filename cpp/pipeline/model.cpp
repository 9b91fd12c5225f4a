#include "pipeline/model.h"

#include <cmath>

#include "core/conform.h"
#include "core/requirements.h"
#include "pipeline/lineage.h"

namespace eigenpick {
namespace {

Indices neededColumns(const Pipeline& model) { return model.neededColumns(); }
Indices neededColumns(const FittedStep auto& model) { return neededBy({model.sources()}, std::ssize(model.schema)); }

void noteDoubtfulCells(const Dataset& data, const Schema& known, const Indices& needed, Prediction& result) {
  for (Index i = 0; i < data.rows(); ++i) {
    for (const Index j : needed) {
      if (std::isnan(data.x(i, j))) result.filledCells.push_back({i, j});
      if (known[j].isCategory() && data.x(i, j) >= known[j].levels.size()) result.unknownLevels.push_back({i, j});
    }
  }
  if (!result.unknownLevels.empty()) {
    const auto [row, column] = result.unknownLevels[0];
    result.warnings.push_back(
        notice("unknown-levels",
               R"({count} cells have a level that the model does not know, such as "{level}" in "{column}".)",
               {{"count", result.unknownLevels.size()},
                {"level", data.schema[column].levels[static_cast<Index>(data.x(row, column))]},
                {"column", known[column].name}}));
  }
  if (result.filledCells.empty()) return;
  result.warnings.push_back(notice("filled-cells", "{count} missing cells were filled before the prediction.",
                                   {{"count", result.filledCells.size()}}));
}

}  // namespace

Dataset transform(const Model& model, Dataset data) {
  return std::visit(
      [&](const auto& fitted) { return fitted.apply(conform(std::move(data), fitted.schema, neededColumns(fitted))); },
      model);
}

Prediction predict(const Model& model, Dataset data) {
  const auto* pipeline = std::get_if<Pipeline>(&model);
  if (!pipeline || !pipeline->predictor) {
    fail(ErrorCode::UnsupportedModel, "no-classifier",
         R"(This model has no classifier. Make one with fit(data, { steps, classifier: "lda" }).)");
  }
  const Indices needed = pipeline->neededColumns();
  data = conform(std::move(data), pipeline->schema, needed);
  const Dataset features = pipeline->apply(data);
  requireQuantities(features);
  RowMatrix predictions = pipeline->predictor->predict(features);
  Prediction result{.classes = pipeline->predictor->classes};
  noteDoubtfulCells(data, pipeline->schema, needed, result);
  if (result.classes.empty()) {
    result.values = predictions.col(0);
    result.probabilities.resize(features.rows(), 0);
    return result;
  }
  for (Index i = 0; i < predictions.rows(); ++i) {
    result.labels.push_back(result.classes[static_cast<Index>(predicted(predictions, Response::Classes, i))]);
  }
  result.probabilities = std::move(predictions);
  return result;
}

}  // namespace eigenpick
