#include "core/cholesky.h"

#include <cmath>

#include "core/products.h"

namespace eigenpick {

Cholesky::Cholesky(Matrix matrix, double least) : size_(matrix.rows()) {
  // Left-looking, in panels: one matrix product brings a whole panel up to date.
  constexpr Index kPanel = 48;
  const Vector diagonal = matrix.diagonal();
  for (Index start = 0; start < size_; start += kPanel) {
    const Index width = std::min(kPanel, size_ - start);
    const Index height = size_ - start;
    if (start > 0) {
      matrix.block(start, start, height, width) -=
          product(matrix.block(start, 0, height, start), Matrix(matrix.block(start, 0, width, start).transpose()));
    }
    for (Index j = start; j < start + width; ++j) {
      auto column = matrix.col(j).tail(size_ - j);
      for (Index k = start; k < j; ++k) column -= matrix(j, k) * matrix.col(k).tail(size_ - j);
      const double share = diagonal[j] > 0 ? column[0] / diagonal[j] : 0;
      if (share > kDependentToRounding && share < kNearlyDependent) metNearDependence_ = true;
      if (share > least) {
        column /= std::sqrt(column[0]);
        independent_.push_back(j);
      } else {
        column.setZero();
      }
    }
  }
  lower_ = rank() == size_ ? std::move(matrix) : Matrix(matrix(independent_, independent_));
}

double Cholesky::logDeterminant() const {
  double sum = 0;
  for (Index j = 0; j < rank(); ++j) sum += std::log(lower_(j, j));
  return 2 * sum;
}

Matrix Cholesky::whiten(const Matrix& b) const {
  Matrix result = b(independent_, Eigen::placeholders::all);
  for (auto column : result.colwise()) {
    for (Index j = 0; j < rank(); ++j) {
      if (column[j] == 0) continue;
      column[j] /= lower_(j, j);
      column.tail(rank() - j - 1) -= column[j] * lower_.col(j).tail(rank() - j - 1);
    }
  }
  return result;
}

Matrix Cholesky::solve(const Matrix& b) const {
  Matrix reduced = whiten(b);
  for (auto column : reduced.colwise()) {
    for (Index j = rank() - 1; j >= 0; --j) {
      column[j] = (column[j] - lower_.col(j).tail(rank() - j - 1).dot(column.tail(rank() - j - 1))) / lower_(j, j);
    }
  }
  Matrix result = Matrix::Zero(size_, b.cols());
  result(independent_, Eigen::placeholders::all) = reduced;
  return result;
}

Matrix Cholesky::inverse() const { return columnGram(whiten(Matrix::Identity(size_, size_))); }

}  // namespace eigenpick
