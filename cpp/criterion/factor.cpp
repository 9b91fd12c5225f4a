#include "criterion/factor.h"

#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/error.h"
#include "core/pack.h"

namespace eigenpick {
namespace {

void rotate(double* a, double* b, Index length, double cosine, double sine) {
  Index i = 0;
  for (; i + 1 < length; i += 2) {
    const Pair first = Pair::Map(a + i);
    const Pair second = Pair::Map(b + i);
    Pair::Map(a + i) = cosine * first + sine * second;
    Pair::Map(b + i) = cosine * second - sine * first;
  }
  if (i < length) std::tie(a[i], b[i]) = std::pair(cosine * a[i] + sine * b[i], cosine * b[i] - sine * a[i]);
}

/// Adds to `target` the first `count` columns of a matrix, each times its weight, four in a pass. With `triangular`,
/// column i is zero below row i.
void addColumns(double* target, const Matrix& matrix, const double* weights, Index count, bool triangular) {
  for (Index k = 0; k < count; k += 4) {
    const Index length = triangular ? std::min(k + 4, count) : matrix.rows();
    std::array<const double*, 4> c{};
    std::array<double, 4> w{};
    for (Index b = 0; b < 4; ++b) {
      c[b] = matrix.col(std::min(k + b, count - 1)).data();
      w[b] = k + b < count ? weights[k + b] : 0;
    }
    Index i = 0;
    for (; i + 1 < length; i += 2) {
      Pair::Map(target + i) += (w[0] * Pair::Map(c[0] + i) + w[1] * Pair::Map(c[1] + i)) +
                               (w[2] * Pair::Map(c[2] + i) + w[3] * Pair::Map(c[3] + i));
    }
    if (i < length) target[i] += (w[0] * c[0][i] + w[1] * c[1][i]) + (w[2] * c[2][i] + w[3] * c[3][i]);
  }
}

}  // namespace

Factor::Factor(Vector diagonal, Matrix h)
    : diagonal_(std::move(diagonal)), h_(std::move(h)), l_(diagonal_.size(), 0), z_(h_.cols(), 0) {
  clear();
}

void Factor::clear() {
  size_ = 0;
  pivots_ = diagonal_;
  residuals_ = h_;
  logDeterminant_ = 0;
}

void Factor::grow() {
  const Index capacity = std::min(l_.rows(), std::max<Index>(16, 2 * size_));
  requireMemory(static_cast<double>(capacity) * (l_.rows() + capacity));
  l_.conservativeResize(Eigen::NoChange, capacity);
  z_.conservativeResize(Eigen::NoChange, capacity);
  weights_.resize(capacity);
  Matrix wider = Matrix::Zero(capacity, capacity);
  wider.topLeftCorner(size_, size_) = u();
  u_ = std::move(wider);
}

void Factor::add(Index j, const Eigen::Ref<const Vector>& column, const Indices& members) {
  if (size_ == l_.cols()) grow();
  const Index k = size_++;
  const double root = std::sqrt(pivots_[j]);
  auto l = l_.col(k);
  auto u = u_.col(k).head(size_);
  l = column * (1 / root);
  u.setZero();
  weights_.head(k) = l_.row(j).head(k) * (-1 / root);
  addColumns(l.data(), l_, weights_.data(), k, false);
  addColumns(u.data(), u_, weights_.data(), k, true);
  u_.row(k).head(k).setZero();
  knowsInverseDiagonal_ = false;
  for (const Index member : members) l[member] = 0;
  l[j] = root;
  u[k] = 1 / root;
  logDeterminant_ += std::log(pivots_[j]);
  pivots_ -= l.cwiseAbs2();
  pivots_[j] = 0;
  for (Index c = 0; c < h_.cols(); ++c) {
    z_(c, k) = residuals_(j, c) / root;
    residuals_.col(c) -= z_(c, k) * l;
  }
}

void Factor::remove(Index slot, const Indices& members) {
  const Index last = --size_;
  knowsInverseDiagonal_ = false;
  for (Index i = slot; i < last; ++i) {
    const Index next = members[i + 1];
    const double unit = 1 / std::sqrt(l_(next, i) * l_(next, i) + l_(next, i + 1) * l_(next, i + 1));
    const double cosine = l_(next, i) * unit;
    const double sine = l_(next, i + 1) * unit;
    rotate(l_.col(i).data(), l_.col(i + 1).data(), l_.rows(), cosine, sine);
    rotate(z_.col(i).data(), z_.col(i + 1).data(), z_.rows(), cosine, sine);
    rotate(u_.col(i).data(), u_.col(i + 1).data(), i + 2, cosine, sine);
    double* u = u_.col(i).data();
    for (Index row = slot; row <= i; ++row) u[row] = u[row + 1];
    u[i + 1] = 0;
  }
  const auto l = l_.col(last);
  pivots_ += l.cwiseAbs2();
  for (Index c = 0; c < h_.cols(); ++c) residuals_.col(c) += z_(c, last) * l;
  logDeterminant_ = last > 0 ? logDeterminant_ - 2 * std::log(std::abs(l[members[slot]])) : 0;
}

Change Factor::additions(const Indices& columns) const {
  const Index count = std::ssize(columns);
  Change change{Vector::Ones(count), Matrix::Zero(count, h_.cols())};
  for (Index i = 0; i < count; ++i) {
    if (columns[i] < 0) continue;
    change.ratio[i] = pivots_[columns[i]];
    if (h_.cols() > 0) change.v.row(i) = residuals_.row(columns[i]) * (1 / std::sqrt(change.ratio[i]));
  }
  return change;
}

const Vector& Factor::inverseDiagonal() const {
  if (std::exchange(knowsInverseDiagonal_, true)) return inverseDiagonal_;
  inverseDiagonal_.resize(u_.rows());
  Index i = 0;
  for (; i + 1 < size_; i += 2) {
    Pair sum = Pair::Zero();
    for (Index k = i; k < size_; ++k) sum += Pair::Map(&u_(i, k)).square();
    Pair::Map(&inverseDiagonal_[i]) = sum;
  }
  if (i < size_) inverseDiagonal_[i] = u_(i, i) * u_(i, i);
  return inverseDiagonal_;
}

Change Factor::removals(const Indices& slots) const {
  const Vector& inverse = inverseDiagonal();
  Matrix solution = Matrix::Zero(size_, h_.cols());
  for (Index c = 0; c < h_.cols(); ++c) addColumns(solution.col(c).data(), u_, Vector(z().row(c)).data(), size_, true);
  const Index count = std::ssize(slots);
  Change change{Vector::Ones(count), Matrix::Zero(count, h_.cols())};
  for (Index i = 0; i < count; ++i) {
    if (slots[i] < 0) continue;
    change.ratio[i] = inverse[slots[i]];
    if (h_.cols() > 0) change.v.row(i) = solution.row(slots[i]) * (1 / std::sqrt(change.ratio[i]));
  }
  return change;
}

bool Factor::misses(Index j, double share) const {
  return pivots_[j] + residuals_.row(j).squaredNorm() > share * (diagonal_[j] + h_.row(j).squaredNorm());
}

Vector Factor::shareOwed(Index j) const {
  Vector coefficients = Vector::Zero(size_);
  if (diagonal_[j] == 0) return coefficients;
  addColumns(coefficients.data(), u_, Vector(l().row(j)).data(), size_, true);
  return coefficients.cwiseAbs2().cwiseQuotient(inverseDiagonal().head(size_)) / diagonal_[j];
}

double Factor::condition(const Indices& members) const {
  const Vector& inverse = inverseDiagonal();
  double trace = 1;
  for (Index i = 0; i < size_; ++i) trace += inverse[i] * diagonal_[members[i]];
  return trace;
}

}  // namespace eigenpick
