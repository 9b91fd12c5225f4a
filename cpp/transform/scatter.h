// Class moments and scatter matrices in the input's units. Data with fewer than two classes is one class.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct Scatter : ClassMoments {
  /// Empty for given moments.
  Indices sizes;
  Vector mean;
  Matrix within;
  Matrix between;
  Matrix total;
  /// St scaled to a unit diagonal. A constant column has 0 with every other.
  Matrix correlation;
  Warnings warnings;
  EIGENPICK_REPORTS(sizes, mean, within, between, total, correlation, warnings)
};

Scatter scatter(InputView input);

}  // namespace eigenpick
