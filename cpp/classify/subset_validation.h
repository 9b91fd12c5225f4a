// Cross-validates a linear model on several subsets of one table, to choose among their sizes.
#pragma once

#include <vector>

#include "core/dataset.h"

namespace eigenpick {

struct MeanAndError {
  double mean, standardError;
};

/// The 5-fold accuracy of lda, or R² of least squares, on each subset. Groups stay whole.
std::vector<MeanAndError> validateSubsets(const Dataset& data, const std::vector<Indices>& subsets, bool byTarget,
                                          Index seed);

}  // namespace eigenpick
