#include "criterion/low_rank_factor.h"

#include <cmath>
#include <utility>

#include "core/cholesky.h"
#include "core/products.h"

namespace eigenpick {
namespace {

/// aᵀ v
Vector dotColumns(const Matrix& a, const Vector& v) { return transposedProduct(a, v); }

void addOuter(Matrix& sum, double weight, const Vector& left, const Vector& right) {
  for (Index c = 0; c < sum.cols(); ++c) sum.col(c) += weight * right[c] * left;
}

}  // namespace

LowRankFactor::LowRankFactor(double ridge, Matrix root, Matrix h)
    : ridge_(ridge), root_(std::move(root)), h_(std::move(h)) {}

void LowRankFactor::reset(const Indices& members) {
  using Eigen::placeholders::all;
  const Matrix own = root_(all, members);
  Matrix k = rowGram(own);
  k.diagonal().array() += ridge_;
  const Cholesky factor(std::move(k));
  logDeterminant_ = factor.logDeterminant() + (own.cols() - own.rows()) * std::log(ridge_);
  whitened_ = factor.whiten(root_);
  inverse_ = Matrix::Identity(root_.rows(), root_.rows());
  leverages_ = whitened_.colwise().squaredNorm();
  if (h_.cols() == 0) return;
  const Matrix coefficients = factor.solve(product(own, Matrix(h_(members, all))));
  residuals_ = h_ - transposedProduct(root_, coefficients);
  g_ = columnGram(Matrix(residuals_(members, all))) / ridge_ + columnGram(coefficients);
}

void LowRankFactor::step(Index j, int sign) {
  const double growth = 1 + sign * leverages_[j];
  const Vector direction = dotColumns(inverse_, whitened_.col(j));
  const Vector overlaps = dotColumns(whitened_, direction);
  logDeterminant_ += sign * std::log(ridge_) + std::log(growth);
  addOuter(inverse_, -sign / growth, direction, direction);
  leverages_ -= sign / growth * overlaps.cwiseAbs2();
  if (h_.cols() == 0) return;
  const Vector residual = residuals_.row(j);
  addOuter(g_, sign / (ridge_ * growth), residual, residual);
  addOuter(residuals_, -sign / growth, overlaps, residual);
}

Change LowRankFactor::changes(const Indices& columns, int sign) const {
  const Index count = std::ssize(columns);
  Change change{Vector::Ones(count), Matrix::Zero(count, h_.cols())};
  for (Index i = 0; i < count; ++i) {
    if (columns[i] < 0) continue;
    const double growth = 1 + sign * leverages_[columns[i]];
    change.ratio[i] = sign > 0 ? growth * ridge_ : growth / ridge_;
    if (h_.cols() > 0) change.v.row(i) = residuals_.row(columns[i]) * (1 / std::sqrt(ridge_ * growth));
  }
  return change;
}

}  // namespace eigenpick
