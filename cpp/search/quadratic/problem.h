// A quadratic form made ready for the tree: scaled to a unit diagonal, conditioned on the fixed features, and rid of
// the units that are constant or copies of earlier ones.
#pragma once

#include "core/cholesky.h"
#include "criterion/criterion.h"

namespace eigenpick::quadratic {

struct Problem {
  explicit Problem(QuadraticForm form);

  /// The units that remain, with their M and H.
  Indices units;
  Matrix m;
  Matrix h;
  /// The others. A subset with one scores no more than some subset without.
  Indices spares;
  /// The score of the fixed features, and its relative error.
  double base = 0;
  double error = 0;
};

/// The relative error that conditioning on a feature adds. It is infinite where the feature depends on the taken ones
/// in M but not in H, since the criterion must then see the subset itself.
double conditioningError(double pivot, double squaredResidual);

/// The columns to leave out so that the least eigenvalue of the rest is clear of rounding.
Indices dependentColumns(Matrix m);

}  // namespace eigenpick::quadratic
