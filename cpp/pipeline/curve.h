// What one fit of a step says about other counts than its own.
#pragma once

#include "pipeline/steps.h"

namespace eigenpick {

/// How many features, groups or components a model passes on.
Index sizeOf(const StepModel& model);

/// The columns that stand for `count`: of a selecting step's input, or of a projection's output. Empty when it would
/// take another fit.
Indices columnsAt(const StepModel& model, Index count);

/// 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, … below `most`, and `most`.
Indices roundCounts(Index most);

}  // namespace eigenpick
