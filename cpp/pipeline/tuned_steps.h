// Chooses among the lists in a pipeline's steps, by what its predictor then scores.
#pragma once

#include "pipeline/steps.h"

namespace eigenpick {

/// The steps with the best combination of their lists' values. With no `predictor`, the data's default one judges.
Steps tunedSteps(const Steps& steps, const Dataset& data, const std::optional<PredictorMethod>& predictor);

/// The steps with the first value of each list.
Steps firstOfEach(Steps steps);

}  // namespace eigenpick
