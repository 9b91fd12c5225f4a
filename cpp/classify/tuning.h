// Chooses among the values of options that are lists, on the training rows alone.
#pragma once

#include "classify/classifiers.h"

namespace eigenpick {

/// Fits each of several candidates to the training rows, and predicts the held-out ones by each.
using PredictEach = std::function<std::vector<RowMatrix>(const Examples& training, const Dataset& heldOut)>;

/// The position of the candidate that does best in five inner folds, which keep groups whole. Among equals the first
/// wins.
Index bestCandidate(const Examples& examples, Index count, const PredictEach& predictEach);

/// The method with its defaults filled in, and with the best combination of its lists' values.
PredictorMethod tuned(const PredictorMethod& method, const Examples& examples);

}  // namespace eigenpick
