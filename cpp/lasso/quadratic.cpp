#include "lasso/quadratic.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "core/products.h"

namespace eigenpick::lasso {
namespace {

/// Keeps steps finite where every row is fitted almost surely.
constexpr double kLeastCurvature = 1e-12;

/// Over a feature's few outputs, for which Eigen's loops take longer to start than to run.
double dot(const double* a, const double* b, Index size) {
  double sum = 0;
  for (Index k = 0; k < size; ++k) sum += a[k] * b[k];
  return sum;
}

double lengthOf(const Matrix& coefficients, Index feature) {
  const double* entries = &coefficients(0, feature);
  return coefficients.rows() == 1 ? std::abs(*entries) : std::sqrt(dot(entries, entries, coefficients.rows()));
}

double inner(const Matrix& a, const Matrix& b) {
  return Vector::Map(a.data(), a.size()).dot(Vector::Map(b.data(), b.size()));
}

/// Replaces z by the b that minimises Σ (h_k b_k² / 2 − z_k b_k) + l1 ‖b‖, which is z_k s / (h_k s + l1) for s = ‖b‖.
void shrink(Vector& z, const Vector& h, double l1) {
  const Index size = z.size();
  const double excess = (size == 1 ? std::abs(z[0]) : std::sqrt(dot(z.data(), z.data(), size))) - l1;
  if (excess <= 0 || size == 1) {
    for (Index k = 0; k < size; ++k) z[k] = excess <= 0 ? 0 : std::copysign(excess, z[k]) / h[k];
    return;
  }
  // Newton's method on 1 / ‖z / (h s + l1)‖ = 1, which is concave, so that it rises to the root.
  double s = excess / h.maxCoeff();
  for (int step = 0; step < 50; ++step) {
    double sum = 0;
    double slope = 0;
    for (Index k = 0; k < size; ++k) {
      const double inverse = 1 / (h[k] * s + l1);
      const double square = z[k] * z[k] * inverse * inverse;
      sum += square;
      slope += square * h[k] * inverse;
    }
    const double rise = sum * (std::sqrt(sum) - 1) / slope;
    s += rise;
    if (rise <= 1e-8 * s) break;
  }
  for (Index k = 0; k < size; ++k) z[k] *= s / (h[k] * s + l1);
}

}  // namespace

double Penalty::of(const Matrix& coefficients) const {
  double sum = 0;
  for (Index j = 1; j < coefficients.cols(); ++j) {
    const double length = lengthOf(coefficients, j);
    sum += length * (l1 + l2 / 2 * length);
  }
  return sum;
}

double Penalty::violation(const Matrix& coefficients, const Matrix& gradient) const {
  double largest = lengthOf(gradient, 0);
  for (Index j = 1; j < coefficients.cols(); ++j) {
    const double length = lengthOf(coefficients, j);
    const double pull = length == 0 ? 0 : l1 / length + l2;
    double sum = 0;
    for (Index k = 0; k < gradient.rows(); ++k) {
      const double slope = gradient(k, j) + pull * coefficients(k, j);
      sum += slope * slope;
    }
    largest = std::max(largest, std::sqrt(sum) - (length == 0 ? l1 : 0));
  }
  return largest;
}

Matrix combination(const Matrix& columns, Index rows, const Matrix& weights) {
  Matrix sums = Matrix::Zero(rows, weights.rows());
  std::array<Index, 4> batch{};
  std::size_t size = 0;
  for (Index j = 0; j < weights.cols(); ++j) {
    if (lengthOf(weights, j) != 0) batch[size++] = j;
    if (size < batch.size()) continue;
    for (Index k = 0; k < sums.cols(); ++k) {
      const auto term = [&](int b) { return weights(k, batch[b]) * columns.col(batch[b]).head(rows); };
      sums.col(k) += (term(0) + term(1)) + (term(2) + term(3));
    }
    size = 0;
  }
  for (const Index j : std::span(batch.data(), size)) {
    for (Index k = 0; k < sums.cols(); ++k) sums.col(k) += weights(k, j) * columns.col(j).head(rows);
  }
  return sums;
}

void Quadratic::reset(const Matrix& probabilities) {
  probabilities_ = probabilities;
  outputs_ = std::max<Index>(1, probabilities.cols());
  weights_ = probabilities.size() == 0 ? Vector::Constant(x_.rows(), 1.0 / x_.rows()) : rowWeights(0, 0);
  diagonal_.resize(outputs_, 0);
  isDense_ = true;
}

Vector Quadratic::rowWeights(Index k, Index l) const {
  return probabilities_.col(k).array() * ((k == l ? 1 : 0) - probabilities_.col(l).array()) * (1.0 / x_.rows());
}

void Quadratic::extend(Index count) {
  const Index from = diagonal_.cols();
  if (from == count) return;
  diagonal_.conservativeResize(outputs_, count);
  for (Index k = 0; k < outputs_; ++k) {
    const Vector weights = k == 0 ? weights_ : rowWeights(k, k);
    for (Index j = from; j < count; ++j) diagonal_(k, j) = x_.col(j).cwiseAbs2().dot(weights) + kLeastCurvature;
  }
  // A stored Hessian pays while a step through it is shorter than one through the rows.
  constexpr Index kLargestHessian = 1500;
  isDense_ = diagonal_.size() <= std::min(kLargestHessian, 2 * x_.rows()) && outputs_ * outputs_ <= x_.rows();
  if (isDense_) extendHessian(from);
}

void Quadratic::extendHessian(Index from) {
  const Index size = diagonal_.size();
  if (hessian_.rows() < size) hessian_.conservativeResize(size + size / 2, size + size / 2);
  constexpr Index kBlock = 48;
  for (Index start = from, end = 0; start < diagonal_.cols(); start = end) {
    // A product with few columns spends more on packing than it gains.
    const Index left = diagonal_.cols() - start;
    end = start + (left < 4 ? 1 : std::min({left, kBlock, std::max<Index>(16, start / 4)}));
    Matrix weighted(x_.rows(), end - start);
    for (Index k = 0; k < outputs_; ++k) {
      for (Index l = 0; l <= k; ++l) {
        const Vector weights = k == 0 ? weights_ : rowWeights(k, l);
        for (Index j = start; j < end; ++j) weighted.col(j - start) = x_.col(j).cwiseProduct(weights);
        const Matrix block = transposedProduct(x_.leftCols(end), weighted);
        for (Index j = start; j < end; ++j) {
          for (Index i = 0; i <= j; ++i) {
            const Index a = i * outputs_;
            const Index b = j * outputs_;
            hessian_(a + k, b + l) = hessian_(a + l, b + k) = hessian_(b + k, a + l) = hessian_(b + l, a + k) =
                block(i, j - start);
          }
        }
      }
    }
  }
}

Matrix Quadratic::emptyImage() const {
  return isDense_ ? Matrix::Zero(diagonal_.size(), 1) : Matrix::Zero(x_.rows(), outputs_);
}

Matrix Quadratic::imageOf(const Matrix& step) const {
  if (isDense_) return combination(hessian_, step.size(), Matrix::Map(step.data(), 1, step.size()));
  Matrix image = combination(x_, x_.rows(), step);
  if (outputs_ == 1) return image.cwiseProduct(weights_);
  Vector mean = Vector::Zero(x_.rows());
  for (Index k = 0; k < outputs_; ++k) mean += image.col(k).cwiseProduct(probabilities_.col(k));
  for (Index k = 0; k < outputs_; ++k)
    image.col(k) = (image.col(k) - mean).cwiseProduct(probabilities_.col(k)) * (1.0 / x_.rows());
  return image;
}

void Quadratic::addStep(Matrix& image, Index feature, const double* step) {
  if (isDense_) {
    for (Index k = 0; k < outputs_; ++k)
      image.col(0) += step[k] * hessian_.col(feature * outputs_ + k).head(image.rows());
  } else if (outputs_ == 1) {
    image.col(0) += *step * x_.col(feature).cwiseProduct(weights_);
  } else {
    scratch_.setZero(x_.rows());
    for (Index k = 0; k < outputs_; ++k) scratch_ += step[k] * probabilities_.col(k);
    const double share = 1.0 / x_.rows();
    for (Index k = 0; k < outputs_; ++k)
      image.col(k).array() +=
          x_.col(feature).array() * probabilities_.col(k).array() * (step[k] - scratch_.array()) * share;
  }
}

void Quadratic::read(const Matrix& image, Index feature, double* result) const {
  for (Index k = 0; k < outputs_; ++k)
    result[k] = isDense_ ? image(feature * outputs_ + k, 0) : x_.col(feature).dot(image.col(k));
}

void Quadratic::sweep(Matrix& coefficients, Matrix& image, const Matrix& gradient, Penalty penalty) {
  // A multinomial's block is up to twice its diagonal, and descent is sure with more than half of that.
  const double caution = outputs_ == 1 ? 1 : 1.5;
  Vector z(outputs_);
  Vector h(outputs_);
  for (Index j = 0; j < coefficients.cols(); ++j) {
    read(image, j, z.data());
    for (Index k = 0; k < outputs_; ++k) {
      z[k] = caution * diagonal_(k, j) * coefficients(k, j) - gradient(k, j) - z[k];
      h[k] = caution * diagonal_(k, j) + (j == 0 ? 0 : penalty.l2);
    }
    shrink(z, h, j == 0 ? 0 : penalty.l1);
    bool moves = false;
    for (Index k = 0; k < outputs_; ++k) {
      const double value = z[k];
      z[k] = value - std::exchange(coefficients(k, j), value);
      moves = moves || z[k] != 0;
    }
    if (moves) addStep(image, j, z.data());
  }
}

/// A Newton step in the features that are not 0, where the penalty is smooth. It ends where one of them would pass 0,
/// and tells whether that left one fewer.
bool Quadratic::solveSupport(Matrix& coefficients, Matrix& image, const Matrix& gradient, Penalty penalty,
                             double tolerance) {
  const Matrix zero = Matrix::Zero(outputs_, coefficients.cols());
  Indices support;
  Vector lengths(coefficients.cols());
  Matrix slope = zero;
  Matrix residual = zero;
  Matrix scaling = zero;
  for (Index j = 0; j < coefficients.cols(); ++j) {
    lengths[j] = lengthOf(coefficients, j);
    if (j > 0 && lengths[j] == 0) continue;
    support.push_back(j);
    read(image, j, &slope(0, j));
    const double pull = j == 0 ? 0 : penalty.l1 / lengths[j] + penalty.l2;
    for (Index k = 0; k < outputs_; ++k) {
      slope(k, j) += gradient(k, j);
      residual(k, j) = -slope(k, j) - pull * coefficients(k, j);
      const double along = j == 0 ? 0 : coefficients(k, j) / lengths[j];
      scaling(k, j) = 1 / (diagonal_(k, j) + pull * (1 - along * along) + penalty.l2 * along * along);
    }
  }

  Matrix step = zero;
  Matrix stepImage = emptyImage();
  Matrix direction = zero;
  Matrix curved = zero;
  Index blocker = 0;
  double previous = 1;
  for (Index round = 0; round < 10 + 2 * std::ssize(support) && blocker == 0; ++round) {
    if (residual.cwiseAbs().maxCoeff() <= tolerance) break;
    curved = residual.cwiseProduct(scaling);
    const double current = inner(residual, curved);
    direction = curved + current / std::exchange(previous, current) * direction;
    const Matrix directionImage = imageOf(direction);
    double reach = kInfinity;
    for (const Index j : support) {
      read(directionImage, j, &curved(0, j));
      if (j == 0) continue;
      const double* from = &coefficients(0, j);
      const double square = lengths[j] * lengths[j];
      const double outwards = dot(from, &direction(0, j), outputs_) / square;
      for (Index k = 0; k < outputs_; ++k) {
        curved(k, j) += penalty.l2 * direction(k, j);
        if (outputs_ > 1) curved(k, j) += penalty.l1 / lengths[j] * (direction(k, j) - outwards * from[k]);
      }
      const double left = 1 + dot(from, &step(0, j), outputs_) / square;
      if (outwards >= 0 || left >= -outwards * reach) continue;
      reach = left / -outwards;
      blocker = j;
    }
    const double curvature = inner(direction, curved);
    if (curvature > 0 && current < reach * curvature) {
      reach = current / curvature;
      blocker = 0;
    }
    if (std::isinf(reach)) break;
    step += reach * direction;
    stepImage += reach * directionImage;
    residual -= reach * curved;
  }

  // Only for one output is the penalty linear on the way, so the step may have to be shorter.
  for (const Index j : support) read(stepImage, j, &curved(0, j));
  const double linear = inner(slope, step);
  const double square = inner(curved, step) / 2;
  const double before = penalty.of(coefficients);
  for (int halvings = 0; halvings < 6; ++halvings) {
    const double share = std::ldexp(1, -halvings);
    Matrix moved = coefficients + share * step;
    if (outputs_ > 1 && share * (linear + share * square) + penalty.of(moved) > before * (1 + 1e-14)) continue;
    const bool drops = outputs_ == 1 && blocker > 0;
    if (drops) moved(0, blocker) = 0;
    coefficients = std::move(moved);
    image += share * stepImage;
    return drops;
  }
  return false;
}

Matrix Quadratic::minimum(Matrix coefficients, const Matrix& gradient, Penalty penalty, double tolerance) {
  constexpr int kMostRounds = 200;
  Matrix image = emptyImage();
  Matrix slope = gradient;
  for (int round = 0; round < kMostRounds; ++round) {
    sweep(coefficients, image, gradient, penalty);
    while (solveSupport(coefficients, image, gradient, penalty, tolerance / 2)) continue;
    for (Index j = 0; j < slope.cols(); ++j) read(image, j, &slope(0, j));
    slope += gradient;
    if (penalty.violation(coefficients, slope) <= tolerance) break;
  }
  return coefficients;
}

}  // namespace eigenpick::lasso
