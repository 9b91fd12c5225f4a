#include "pipeline/model.h"

#include "core/conform.h"
#include "core/requirements.h"

namespace eigenpick {

Dataset transform(const Model& model, Dataset data) {
  return std::visit([&](const auto& fitted) { return fitted.apply(conform(std::move(data), fitted.schema)); }, model);
}

Prediction predict(const Model& model, Dataset data) {
  const auto* pipeline = std::get_if<Pipeline>(&model);
  if (!pipeline || !pipeline->predictor) {
    fail(ErrorCode::UnsupportedModel, "no-classifier",
         R"(This model has no classifier. Make one with fit(data, { steps, classifier: "lda" }).)");
  }
  const Dataset features = transform(model, std::move(data));
  requireQuantities(features);
  RowMatrix predicted = pipeline->predictor->predict(features.x);
  Prediction result{.classes = pipeline->predictor->classes};
  if (result.classes.empty()) {
    result.values = predicted.col(0);
    result.probabilities.resize(features.rows(), 0);
    return result;
  }
  requireIntact(predicted.cols() == std::ssize(result.classes));
  for (const Index label : mostProbable(predicted)) result.labels.push_back(result.classes[label]);
  result.probabilities = std::move(predicted);
  return result;
}

}  // namespace eigenpick
