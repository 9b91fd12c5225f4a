// A positive semi-definite D × D matrix, such as a covariance, held in whichever form is smaller, and its axes.
#pragma once

#include "core/moments.h"
#include "transform/symmetric_eigen.h"

namespace eigenpick {

/// unit² S, with S = M + A Aᵀ. M is held whole or, when that has fewer columns than rows, as the factor F of
/// M = F Fᵀ. A has a few columns, and stands apart so that a factor as large as the table is never copied. The unit
/// keeps squares of very large and very small values in range; what the methods return is in terms of S.
struct SecondMoment {
  Matrix matrix;
  bool factored = false;
  double unit = 1;
  Matrix added{};

  /// F Fᵀ, for F in the input's units.
  static SecondMoment ofFactor(Matrix factor);
  /// Sw, whole, in the input's units.
  static SecondMoment within(const ClassStatistics& statistics);

  /// Brings F from the input's units into this unit, which first grows if F calls for that.
  Matrix adopt(const Matrix& factor);
  /// Sets A, from the input's units.
  void add(const Matrix& factor) { added = adopt(factor); }
  /// S u
  Matrix times(const Matrix& u) const;
  Vector diagonal() const;
};

/// Each column's deviation inside the classes, in the input's units.
Vector withinDeviations(const ClassStatistics& statistics);

/// The largest power of two up to `size`, by which division is exact; the least normal number when `size` is below it.
double unitFor(double size);

/// Refers to its moment. A factor is decomposed through its Gram matrix FᵀF.
class PrincipalAxes {
 public:
  /// Lists `size` eigenvalues, of which those after the first `rank` are known to be 0.
  PrincipalAxes(const SecondMoment& moment, Index size, Index rank);

  /// Of S, descending.
  const Vector& values() const { return values_; }
  /// The first orthonormal eigenvectors, as columns.
  Matrix axes(Index count) const;
  /// Turns the moment's own factor, with nothing added, into its axes. Those of eigenvalue 0 are left zero.
  void turnIntoAxes(Matrix& factor) const;
  /// Which of these first axes have variance: over kDependent of what their columns would give if uncorrelated.
  Indices varying(const Matrix& axes) const;

 private:
  Index resolved(Index count) const;
  /// Makes the first of the columns F v into unit axes.
  void normalize(Matrix& axes, Index count) const;

  const SecondMoment& moment_;
  Vector variances_;
  SymmetricEigen eigen_;
  Vector values_;
};

/// Fills the columns from `first` on with unit vectors that are orthogonal to all before them.
void completeBasis(Matrix& axes, Index first);

}  // namespace eigenpick
