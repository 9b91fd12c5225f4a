// Cholesky factorisation of a positive semi-definite matrix that passes over dependent columns.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// A column is dependent when others leave under this share of its variance.
inline constexpr double kDependent = 1e-10;
/// Under this share, what they leave is the rounding of the arithmetic.
inline constexpr double kDependentToRounding = 1e-13;

/// Between that and this share a column is nearly dependent, as a sum of others that was saved with six digits is.
inline constexpr double kNearlyDependent = 1e-7;

/// The relative error of a score that came by updates, per unit of condition number.
inline constexpr double kUpdateError = 1e-14;

/// S = L Lᵀ on the columns that the earlier ones leave over the share `least` of their diagonal entry.
class Cholesky {
 public:
  explicit Cholesky(Matrix matrix, double least = kDependent);

  /// The columns used, ascending.
  const Indices& independent() const { return independent_; }
  Index rank() const { return std::ssize(independent_); }
  /// Whether some column, used or not, was nearly dependent.
  bool metNearDependence() const { return metNearDependence_; }

  /// ln det S, on the columns used.
  double logDeterminant() const;
  /// L⁻¹ b, with a row per column used: its columns' squared norms are bᵀS⁻¹b. b has a row per column of S.
  Matrix whiten(const Matrix& b) const;
  /// S⁻¹ b, with zero rows for the dependent columns.
  Matrix solve(const Matrix& b) const;
  /// S⁻¹, with zero rows and columns for the dependent ones.
  Matrix inverse() const;

 private:
  Index size_;
  Indices independent_;
  Matrix lower_;
  bool metNearDependence_ = false;
};

}  // namespace eigenpick
