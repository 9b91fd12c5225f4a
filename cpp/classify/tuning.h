// Chooses among the lists of a predictor's options, on its training rows alone.
#pragma once

#include "classify/classifiers.h"

namespace eigenpick {

/// The method with its defaults filled in, and with the combination of values that does best in five inner folds, which
/// keep groups whole. Among equals the first wins.
PredictorMethod tuned(const PredictorMethod& method, const Examples& examples);

}  // namespace eigenpick
