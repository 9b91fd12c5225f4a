// Few features cannot gain in many directions at once.
//
// Let Δ = G(taken ∪ open) − G(taken), an r × r matrix whose trace is all that the open features could add. Adding p
// of them adds a matrix X with 0 ⪯ X ⪯ Δ and rank at most p. So tr X is at most the sum of Δ's p largest eigenvalues.
// By the Cauchy-Schwarz inequality, p of r numbers with sum t and sum of squares s add up to at most
//   p t / r + √(p (r − p) / r · (s − t² / r)),
// and for the eigenvalues t = tr Δ and s = ‖Δ‖²_F.
//
// Taking a feature with whitened residual v turns Δ into Δ − v vᵀ. So every member of a good completion must pass the
// same test with p − 1 places, and a node where fewer than p features pass has no good completion.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/matrix.h"

namespace eigenpick::quadratic {

inline double largestSum(double trace, double squares, Index r, Index p) {
  const double share = static_cast<double>(p) / r;
  return share * trace + std::sqrt(std::max(0.0, share * (r - p) * (squares - trace * trace / r)));
}

}  // namespace eigenpick::quadratic
