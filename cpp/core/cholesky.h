// Cholesky factorisation of a positive semi-definite matrix that passes over dependent columns.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// A column is dependent when others leave under this share of its variance.
inline constexpr double kDependent = 1e-10;
/// A bound must cover what any subset can draw from a nearly dependent column, so it sets aside only those under this.
inline constexpr double kDependentToRounding = 1e-13;
/// The relative error of a score that came by updates, per unit of condition number.
inline constexpr double kUpdateError = 1e-14;

/// S = L Lᵀ on the columns that the earlier ones leave at least kDependent of their diagonal entry.
class Cholesky {
 public:
  explicit Cholesky(Matrix matrix);

  /// The columns used, ascending.
  const Indices& independent() const { return independent_; }
  Index rank() const { return std::ssize(independent_); }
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
};

}  // namespace eigenpick
