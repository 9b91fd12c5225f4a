// A chain of fitted steps, with a classifier at its end or without.
#pragma once

#include <functional>

#include "classify/predictor.h"
#include "pipeline/steps.h"

namespace eigenpick {

struct FitProgress {
  Index step;
  /// The share of the steps that is done.
  double fraction;
  std::optional<SearchProgress> search{};
  EIGENPICK_REPORTS(step, fraction, search)
};

struct FitOptions {
  Steps steps{};
  /// By default least squares for data with a target and no labels, else none.
  std::optional<PredictorMethod> classifier{};
  /// Called before each step, and during a search, which ends if it returns false.
  std::function<bool(const FitProgress&)> onProgress{};
  EIGENPICK_FIELDS(steps, classifier, onProgress)
};

struct Pipeline {
  static constexpr const char* kind = "pipeline";
  Schema schema;
  std::vector<std::string> outputNames;
  std::vector<StepModel> steps;
  std::optional<Predictor> predictor;
  EIGENPICK_FIELDS(schema, outputNames, steps, predictor)

  FitOptions options;
  /// Those of the steps, then the classifier's.
  Warnings warnings;
  EIGENPICK_REPORTS(options, warnings)

  /// Refuses a missing cell that no step fills.
  Dataset apply(const Dataset& data) const;
};

/// Fits each step on the output of the one before, and then the classifier.
Pipeline fit(Dataset data, const FitOptions& options = {});

}  // namespace eigenpick
