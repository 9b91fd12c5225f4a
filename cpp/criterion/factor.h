// A Cholesky factor that follows a changing subset S of the columns of M, with right-hand sides H.
//
// With M_SS = L_S L_Sᵀ it keeps U = L_S⁻ᵀ, L = M_:S U and Z = H_Sᵀ U, so that G = H_Sᵀ M_SS⁻¹ H_S = Z Zᵀ. Then
//   adding j    multiplies det M_SS by its pivot p = M_jj − ‖L_j‖², and adds v vᵀ to G, v = (H_j − L_j Zᵀ) / √p;
//   removing j  multiplies det M_SS by a = ‖U_j‖² = (M_SS⁻¹)_jj, and takes v vᵀ from G, v = Z U_jᵀ / √a.
// A removal is a chain of plane rotations, so errors add up over updates and are never amplified.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// What adding or removing each of some candidates would do. One that changes nothing has ratio 1 and v = 0.
struct Change {
  Vector ratio;
  /// A row per candidate.
  Matrix v;
};

class Factor {
 public:
  Factor(Vector diagonal, Matrix h);

  void clear();
  /// Appends column j of M, whose pivot must be positive. `members` lists S in the order of its addition.
  void add(Index j, const Eigen::Ref<const Vector>& column, const Indices& members);
  /// `slot` is a position in `members`.
  void remove(Index slot, const Indices& members);

  /// For columns outside S; −1 stands for no change.
  Change additions(const Indices& columns) const;
  /// For positions in S; −1 stands for no change.
  Change removals(const Indices& slots) const;

  /// Whether S leaves column j no more than this share of its variance.
  bool spans(Index j, double share) const { return pivots_[j] <= share * diagonal_[j]; }
  /// Whether S leaves more than this share of column j, in M and H together.
  bool misses(Index j, double share) const;
  /// The share of column j's variance that S leaves.
  double shareLeft(Index j) const { return diagonal_[j] > 0 ? pivots_[j] / diagonal_[j] : 0; }
  /// For each member, the share of column j's variance that would be left without it, if S spans j.
  Vector shareOwed(Index j) const;
  /// tr M_SS⁻¹ with M scaled to a unit diagonal, which is about its condition number.
  double condition(const Indices& members) const;

  double logDeterminant() const { return logDeterminant_; }
  auto l() const { return l_.leftCols(size_); }
  auto u() const { return u_.topLeftCorner(size_, size_); }
  auto z() const { return z_.leftCols(size_); }

 private:
  void grow();
  /// The diagonal of M_SS⁻¹, computed once for each S.
  const Vector& inverseDiagonal() const;

  Vector diagonal_;
  Matrix h_;
  Index size_ = 0;
  Matrix l_;
  Matrix u_;
  Matrix z_;
  Vector pivots_;
  /// H − L Zᵀ
  Matrix residuals_;
  double logDeterminant_ = 0;
  Vector weights_;
  mutable Vector inverseDiagonal_;
  mutable bool knowsInverseDiagonal_ = false;
};

}  // namespace eigenpick
