// Fits a pipeline on one fold's training rows, and predicts the rest.
#pragma once

#include "pipeline/validation_parts.h"

namespace eigenpick {

/// With a `report`, it also scores the baseline and the curve. `whole` is the table that `training` was taken from.
RowMatrix runFold(const Experiment& experiment, const Dataset& whole, Dataset training, Dataset heldOut,
                  FoldReport* report, const OnProgress& onProgress);

}  // namespace eigenpick
