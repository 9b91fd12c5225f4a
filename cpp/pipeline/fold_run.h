// Fits a pipeline on one fold's training rows, and scores it on the rest.
#pragma once

#include "pipeline/experiment.h"

namespace eigenpick {

/// `rows` is the experiment's data in round 0, and a shuffle of it in the others.
FoldResult runFold(const Experiment& experiment, const Dataset& rows, const FoldAssignment& folds, Index round,
                   Index fold);

}  // namespace eigenpick
