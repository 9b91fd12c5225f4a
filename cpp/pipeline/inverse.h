// Maps a model's output back to its input, for each kind of model that has `Dataset invert(const Dataset&) const`.
#pragma once

#include "pipeline/model.h"

namespace eigenpick {

/// Matches the columns of `scores` to the model's output names.
Dataset inverseTransform(const Model& model, Dataset scores);

}  // namespace eigenpick
