#include "transform/symmetric_eigen.h"

#include <Eigen/Householder>
#include <array>
#include <cmath>

#include "core/error.h"
#include "core/pack.h"
#include "core/ties.h"
#include "transform/tridiagonal.h"

namespace eigenpick {
namespace {

/// On the lower part of two adjacent columns, from the first one's diagonal: A −= v wᵀ + w vᵀ, then y += A u. Eigen's
/// own reduction does the two in separate passes over the matrix, and waits on memory for most of its time.
/// `length` is even.
void updateAndMultiply(double* left, double* right, const double* v, const double* w, const double* u, double* y,
                       Index length) {
  const std::array<double, 6> head{v[0], w[0], u[0], v[1], w[1], u[1]};
  const auto [v0, w0, u0, v1, w1, u1] = head;
  left[0] -= 2 * v0 * w0;
  left[1] -= v1 * w0 + w1 * v0;
  right[1] -= 2 * v1 * w1;
  Pair leftDot = Pair::Zero();
  Pair rightDot = Pair::Zero();
  for (Index i = 2; i < length; i += 2) {
    const Pair vs = Pair::Map(v + i);
    const Pair ws = Pair::Map(w + i);
    const Pair lefts = Pair::Map(left + i) - (vs * w0 + ws * v0);
    const Pair rights = Pair::Map(right + i) - (vs * w1 + ws * v1);
    const Pair us = Pair::Map(u + i);
    leftDot += lefts * us;
    rightDot += rights * us;
    Pair::Map(left + i) = lefts;
    Pair::Map(right + i) = rights;
    Pair::Map(y + i) += lefts * u0 + rights * u1;
  }
  y[0] += left[0] * u0 + left[1] * u1 + leftDot.sum();
  y[1] += left[1] * u0 + right[1] * u1 + rightDot.sum();
}

}  // namespace

SymmetricEigen::SymmetricEigen(const Matrix& matrix) : order_(bestFirst(matrix.diagonal())) {
  const Index size = matrix.rows();
  requireMemory(static_cast<double>(size) * size);
  const double largest = matrix(order_[0], order_[0]);
  if (std::isnormal(largest)) unit_ = std::ldexp(1.0, std::ilogb(largest));
  reflectors_.resize(size, size);
  const double factor = 1 / unit_;
  for (Index j = 0; j < size; ++j) {
    for (Index i = j; i < size; ++i) reflectors_(i, j) = matrix(order_[i], order_[j]) * factor;
  }
  tridiagonalize();
  values_ = tridiagonalValues(diagonal_, subdiagonal_).cwiseMax(0);
}

void SymmetricEigen::tridiagonalize() {
  const Index size = reflectors_.rows();
  diagonal_.resize(size);
  subdiagonal_.resize(size - 1);
  taus_.resize(size - 1);
  // Each reflection changes the rest of the matrix by v wᵀ + w vᵀ, which is applied while the next one reads it.
  Vector v = Vector::Zero(size);
  Vector w = Vector::Zero(size);
  Vector y(size);
  for (Index k = 0; k < size; ++k) {
    const Index rest = size - k - 1;
    reflectors_.col(k).tail(rest + 1) -= v.tail(rest + 1) * w[k] + w.tail(rest + 1) * v[k];
    diagonal_[k] = reflectors_(k, k);
    if (rest == 0) break;
    auto u = reflectors_.col(k).tail(rest);
    u.makeHouseholderInPlace(taus_[k], subdiagonal_[k]);
    u[0] = 1;
    y.setZero();
    Index j = k + 1;
    if (rest % 2 == 1) {
      auto odd = reflectors_.col(j).tail(rest);
      odd -= v.tail(rest) * w[j] + w.tail(rest) * v[j];
      y.tail(rest) = odd;
      y[j++] = odd.dot(u);
    }
    for (; j < size; j += 2) {
      updateAndMultiply(&reflectors_(j, j), &reflectors_(j, j + 1), &v[j], &w[j], &reflectors_(j, k), &y[j], size - j);
    }
    v.tail(rest) = u;
    w.tail(rest) = taus_[k] * (y.tail(rest) - taus_[k] / 2 * y.tail(rest).dot(u) * u);
  }
}

Matrix SymmetricEigen::vectors(Index count) const {
  const Index size = diagonal_.size();
  Matrix result = tridiagonalVectors(diagonal_, subdiagonal_, values_.head(count));
  // A few vectors at a time stay in cache while all the reflections pass over them.
  constexpr Index kPanel = 16;
  for (Index start = 0; start < count; start += kPanel) {
    for (Index k = size - 2; k >= 0; --k) {
      const auto u = reflectors_.col(k).tail(size - k - 1);
      for (Index j = start; j < std::min(count, start + kPanel); ++j) {
        auto column = result.col(j).tail(size - k - 1);
        column -= taus_[k] * u.dot(column) * u;
      }
    }
  }
  Vector sorted(size);
  for (Index j = 0; j < count; ++j) {
    sorted = result.col(j);
    for (Index i = 0; i < size; ++i) result(order_[i], j) = sorted[i];
  }
  return result;
}

}  // namespace eigenpick
