// All eigenvalues of a positive semi-definite matrix, and as many eigenvectors as are asked for.
//
// The matrix is reduced to tridiagonal form with its largest diagonal entries first, which keeps the small eigenvalues
// accurate when columns differ widely in scale. A few eigenvectors then cost O(n²) each, by inverse iteration.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

class SymmetricEigen {
 public:
  explicit SymmetricEigen(const Matrix& matrix);

  /// Descending, and never negative.
  Vector values() const { return values_ * unit_; }
  /// The first orthonormal eigenvectors, as columns.
  Matrix vectors(Index count) const;

 private:
  void tridiagonalize();

  Indices order_;
  double unit_ = 1;
  /// Below the diagonal, column k holds the u of the reflection I − τ_k u uᵀ.
  Matrix reflectors_;
  Vector taus_;
  Vector diagonal_;
  Vector subdiagonal_;
  Vector values_;
};

}  // namespace eigenpick
