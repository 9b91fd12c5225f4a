// What Factor gives, for a matrix M = λI + RᵀR and a subset S with more columns than R has rows. A step then costs
// one pass over R, however large S is.
//
// By Woodbury's identity, all follows from the ridge regression of H_S on R_Sᵀ. With K = λI + R_S R_Sᵀ, coefficients
// B = K⁻¹R_S H_S, residuals E = H − RᵀB and leverages ℓ_j = R_jᵀK⁻¹R_j:
//   G = H_Sᵀ M_SS⁻¹ H_S = E_SᵀE_S / λ + BᵀB,   and det M_SS = λ^(|S| − rows) det K;
//   adding (+) or removing (−) j multiplies det M_SS by λ^±1 (1 ± ℓ_j), and adds ± v vᵀ to G, v = E_j / √(λ (1 ± ℓ_j)).
#pragma once

#include "criterion/factor.h"

namespace eigenpick {

class LowRankFactor {
 public:
  LowRankFactor(double ridge, Matrix root, Matrix h);

  /// Computes everything for this S afresh.
  void reset(const Indices& members);
  /// Adds (sign 1) or removes (−1) column j. Errors grow over many steps.
  void step(Index j, int sign);
  /// What adding or removing each column would do; −1 stands for no change.
  Change changes(const Indices& columns, int sign) const;

  double logDeterminant() const { return logDeterminant_; }
  const Matrix& g() const { return g_; }

 private:
  double ridge_;
  Matrix root_;
  Matrix h_;
  /// R and K⁻¹ in the basis in which K was the identity at the last reset.
  Matrix whitened_;
  Matrix inverse_;
  Vector leverages_;
  Matrix residuals_;
  Matrix g_;
  double logDeterminant_ = 0;
};

}  // namespace eigenpick
