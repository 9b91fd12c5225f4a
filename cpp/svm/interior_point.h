// A linear machine by Mehrotra's predictor-corrector method. It takes some twenty Newton steps whatever the columns'
// units and the cost, where steps on two variables at a time may take millions.
//
// It minimises ½ ‖w‖² + Σ cost × max(0, height − sign × (wᵀx + b)) over hinges: one for each row of a class, and two
// for each row of a target. A step solves one system in (w, b), of a size that does not depend on the rows.
#pragma once

#include <optional>

#include "core/matrix.h"
#include "core/progress.h"

namespace eigenpick::svm {

struct Hinge {
  Index row;
  double sign;
  double height;
  double cost;
};

struct LinearSolution {
  /// w, then b.
  Vector plane;
  /// Each hinge's dual variable, from 0 to its cost.
  Vector multipliers;
};

/// `rows` has a column for each row, which ends in a 1. Nothing if rounding keeps it from the optimum.
std::optional<LinearSolution> solveInterior(const Matrix& rows, const std::vector<Hinge>& hinges,
                                            const OnProgress& onProgress);

}  // namespace eigenpick::svm
