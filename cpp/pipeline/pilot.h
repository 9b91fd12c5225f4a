// What `fit` and `validate` would cost. The call itself is timed on growing samples of the rows, and the times are
// extrapolated, so that no method needs a formula. Only searches are counted apart, since they can grow exponentially.
#pragma once

#include "pipeline/pipeline.h"
#include "pipeline/validation.h"
#include "search/estimate.h"

namespace eigenpick {

/// Give one of the two.
struct PipelineJob {
  /// The options of a call to `fit`.
  std::optional<FitOptions> fit{};
  /// The options of a call to `validate`.
  std::optional<ValidateOptions> validate{};
  EIGENPICK_FIELDS(fit, validate)
};

/// `subsets` and `evaluations` are those of the searches among the steps.
CostEstimate estimatePipeline(const Dataset& data, const PipelineJob& job);

}  // namespace eigenpick
