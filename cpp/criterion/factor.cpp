#include "criterion/factor.h"

#include <cmath>
#include <utility>

#include "core/error.h"

namespace eigenpick {
namespace {

void rotate(double* __restrict a, double* __restrict b, Index length, double cosine, double sine) {
  for (Index i = 0; i < length; ++i) {
    const double first = a[i];
    a[i] = cosine * first + sine * b[i];
    b[i] = cosine * b[i] - sine * first;
  }
}

void addScaled(double* __restrict target, double weight, const double* __restrict source, Index length) {
  for (Index i = 0; i < length; ++i) target[i] += weight * source[i];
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
  for (Index i = 0; i < k; ++i) {
    const double weight = -l_(j, i) / root;
    addScaled(l.data(), weight, l_.col(i).data(), l.size());
    addScaled(u.data(), weight, u_.col(i).data(), i + 1);
    u_(k, i) = 0;
  }
  for (const Index member : members) l[member] = 0;
  l[j] = root;
  u[k] = 1 / root;
  logDeterminant_ += std::log(pivots_[j]);
  pivots_ -= l.cwiseAbs2();
  pivots_[j] = 0;
  for (Index c = 0; c < h_.cols(); ++c) {
    z_(c, k) = residuals_(j, c) / root;
    addScaled(residuals_.col(c).data(), -z_(c, k), l.data(), l.size());
  }
}

void Factor::remove(Index slot, const Indices& members) {
  const Index last = --size_;
  for (Index i = slot; i < last; ++i) {
    const Index next = members[i + 1];
    const double norm = std::sqrt(l_(next, i) * l_(next, i) + l_(next, i + 1) * l_(next, i + 1));
    const double cosine = l_(next, i) / norm;
    const double sine = l_(next, i + 1) / norm;
    rotate(l_.col(i).data(), l_.col(i + 1).data(), l_.rows(), cosine, sine);
    rotate(z_.col(i).data(), z_.col(i + 1).data(), z_.rows(), cosine, sine);
    rotate(u_.col(i).data(), u_.col(i + 1).data(), i + 2, cosine, sine);
    double* u = u_.col(i).data();
    std::copy(u + slot + 1, u + i + 2, u + slot);
    u[i + 1] = 0;
  }
  const auto l = l_.col(last);
  pivots_ += l.cwiseAbs2();
  for (Index c = 0; c < h_.cols(); ++c) addScaled(residuals_.col(c).data(), z_(c, last), l.data(), l.size());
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

Vector Factor::inverseDiagonal() const {
  Vector sums = Vector::Zero(size_);
  for (Index i = 0; i < size_; ++i) sums.head(i + 1) += u_.col(i).head(i + 1).cwiseAbs2();
  return sums;
}

Change Factor::removals(const Indices& slots) const {
  const Vector inverse = inverseDiagonal();
  Matrix solution = Matrix::Zero(size_, h_.cols());
  for (Index c = 0; c < h_.cols(); ++c) {
    for (Index i = 0; i < size_; ++i) addScaled(solution.col(c).data(), z_(c, i), u_.col(i).data(), i + 1);
  }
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
  for (Index i = 0; i < size_; ++i) addScaled(coefficients.data(), l_(j, i), u_.col(i).data(), i + 1);
  return coefficients.cwiseAbs2().cwiseQuotient(inverseDiagonal()) / diagonal_[j];
}

double Factor::condition(const Indices& members) const {
  const Vector inverse = inverseDiagonal();
  double trace = 1;
  for (Index i = 0; i < size_; ++i) trace += inverse[i] * diagonal_[members[i]];
  return trace;
}

}  // namespace eigenpick
