// Class moments and scatter matrices in the input's units. Data with fewer than two classes is one class.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct ScatterOptions {
  /// Adds `withinInverse` to the result.
  bool inverse = false;
  EIGENPICK_FIELDS(inverse)
};

/// Class moments and scatter matrices. It serves as `ClassMoments`. Data without labels is one unnamed class.
struct Scatter : ClassMoments {
  /// The rows in each class; empty for given moments.
  Indices sizes;
  /// The overall mean m.
  Vector mean;
  /// Sw = Σ P_i C_i
  Matrix within;
  /// Sb = Σ P_i (m_i − m)(m_i − m)ᵀ
  Matrix between;
  /// St = Sw + Sb
  Matrix total;
  /// St scaled to a unit diagonal. A constant column has 0 with every other.
  Matrix correlation;
  /// Under `inverse`: Sw⁻¹, unless Sw is singular.
  std::optional<Matrix> withinInverse;
  Warnings warnings;
  EIGENPICK_REPORTS(sizes, mean, within, between, total, correlation, withinInverse, warnings)
};

Scatter scatter(InputView input, const ScatterOptions& options = {});

}  // namespace eigenpick
