// Sums up the folds of a validation.
#pragma once

#include "pipeline/validation_parts.h"

namespace eigenpick {

/// `parts` holds every share, in order.
Validation report(const Experiment& experiment, const std::vector<ValidationPart>& parts);

}  // namespace eigenpick
