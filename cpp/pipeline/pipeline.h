// A chain of fitted steps, with a classifier at its end or without.
#pragma once

#include <functional>

#include "classify/predictor.h"
#include "pipeline/steps.h"

namespace eigenpick {

struct FitProgress {
  /// The index of the step being fitted; for the classifier, the number of steps.
  Index step;
  /// The share of the steps done, from 0 to 1.
  double fraction;
  /// While a `select` step searches.
  std::optional<SearchProgress> search{};
  EIGENPICK_REPORTS(step, fraction, search)
};

struct FitOptions {
  /// Default: none.
  Steps steps{};
  /// What `predict` uses. Default: none, but least squares for a target with no labels, where it can be fitted.
  std::optional<PredictorMethod> classifier{};
  /// Called before each step, and during a search or a long fit. Return false to end a search with its best subset so
  /// far.
  std::function<bool(const FitProgress& progress)> onProgress{};
  EIGENPICK_FIELDS(steps, classifier, onProgress)
};

struct Pipeline {
  static constexpr const char* kind = "pipeline";
  Schema schema;
  std::vector<std::string> outputNames;
  /// One fitted model for each step, with its diagnostics.
  std::vector<StepModel> steps;
  std::optional<Predictor> predictor;
  EIGENPICK_FIELDS(schema, outputNames, steps, predictor)

  /// The columns of `schema` that new rows must have. The others do not reach the output.
  Indices needed;
  FitOptions options;
  Warnings warnings;
  EIGENPICK_REPORTS(needed, options, warnings)

  /// Refuses a missing cell that no step fills.
  Dataset apply(const Dataset& data) const;
  Indices neededColumns() const;
};

/// Fits each step on the output of the one before, and then the classifier.
Pipeline fit(Dataset data, const FitOptions& options = {});

}  // namespace eigenpick
