// The eigenproblem of a symmetric tridiagonal matrix whose largest entries are near 1.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// Descending.
Vector tridiagonalValues(const Vector& diagonal, const Vector& subdiagonal);

/// Orthonormal eigenvectors for the largest eigenvalues, which are given. A few come from inverse iteration, checked
/// by their residuals; many, or those of tiny eigenvalues, from the QR algorithm.
Matrix tridiagonalVectors(const Vector& diagonal, const Vector& subdiagonal, const Vector& leading);

/// Makes column j orthogonal to the earlier, orthonormal ones, and returns the length that is left.
double orthogonalize(Matrix& columns, Index j);

}  // namespace eigenpick
