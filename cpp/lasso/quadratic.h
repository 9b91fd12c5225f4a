// The lasso's problem near one point, with the loss replaced by a quadratic, on the columns of a working set.
//
// Coefficients have a column for each feature, the intercept first, and a row for each of the K outputs. The loss of
// row i has the Hessian H_i in its outputs: 1, p(1 − p), or diag(p) − p pᵀ.
#pragma once

#include "core/matrix.h"

namespace eigenpick::lasso {

/// Σ_j l1 ‖β_j‖ + l2 ‖β_j‖² / 2, over all but the intercept.
struct Penalty {
  double l1;
  double l2;

  double of(const Matrix& coefficients) const;
  /// The largest, over features, of the length of the least subgradient of loss and penalty; 0 at the optimum.
  double violation(const Matrix& coefficients, const Matrix& gradient) const;
};

/// The top left corner of `columns`, times the transpose of `weights`. It passes over the weights that are 0.
Matrix combination(const Matrix& columns, Index rows, const Matrix& weights);

class Quadratic {
 public:
  /// The working set is the first columns of x, which must outlive this.
  explicit Quadratic(const Matrix& x) : x_(x) {}

  /// Forgets the columns, and takes the curvature at these probabilities, which have a column for each output. Without
  /// any it is that of least squares.
  void reset(const Matrix& probabilities);
  /// Takes in the columns up to this count.
  void extend(Index count);
  /// What `reset` and `extend` cost, in passes over the working set.
  double cost() const { return isDense_ ? 1 + diagonal_.size() / 4.0 : 1; }

  /// Where the penalised quadratic is least, to within a violation of `tolerance`. Coordinate descent finds which
  /// features are 0, and conjugate gradients solve for the others, which on correlated columns it does slowly.
  Matrix minimum(Matrix coefficients, const Matrix& gradient, Penalty penalty, double tolerance);

 private:
  Vector rowWeights(Index k, Index l) const;
  void extendHessian(Index from);

  /// An image is the Hessian times a step or, where that is not stored, H_i times the step's change in row i's outputs.
  Matrix emptyImage() const;
  Matrix imageOf(const Matrix& step) const;
  void addStep(Matrix& image, Index feature, const double* step);
  /// One feature's part of the Hessian times the step.
  void read(const Matrix& image, Index feature, double* result) const;

  void sweep(Matrix& coefficients, Matrix& image, const Matrix& gradient, Penalty penalty);
  bool solveSupport(Matrix& coefficients, Matrix& image, const Matrix& gradient, Penalty penalty, double tolerance);

  const Matrix& x_;
  Matrix probabilities_;
  Index outputs_ = 1;
  Vector weights_;
  bool isDense_ = true;
  /// Its top left corner is in use.
  Matrix hessian_;
  /// Shaped like the coefficients.
  Matrix diagonal_;
  Vector scratch_;
};

}  // namespace eigenpick::lasso
