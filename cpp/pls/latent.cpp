#include "pls/latent.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/moments.h"
#include "core/products.h"
#include "transform/symmetric_eigen.h"

namespace eigenpick::latent {
namespace {

/// A length under this share of what it started from is rounding.
constexpr double kRounding = 1e-14;

/// Fills in the scores and loadings of the component with these weights.
Component next(const Matrix& x, const Matrix& y, const Components& earlier, const Vector& weights) {
  Component found{weights, weights, Vector(x.cols()), Vector::Zero(x.rows())};
  for (const Component& other : earlier) found.rotation -= other.xLoadings.dot(found.rotation) * other.rotation;
  for (Index i = 0; i < x.cols(); ++i) {
    const double score = found.scores[i] = x.col(i).dot(found.rotation);
    found.xLoadings += score * x.col(i);
  }
  // Rounding leaves a trace of the earlier scores, which can be far larger than these.
  for (const Component& other : earlier) {
    const double overlap = other.scores.dot(found.scores);
    found.scores -= overlap / other.squares * other.scores;
    found.rotation -= overlap / other.squares * other.rotation;
    found.xLoadings -= overlap * other.xLoadings;
  }
  found.squares = found.scores.squaredNorm();
  found.xLoadings /= found.squares;
  found.yLoadings = product(y, found.scores) / found.squares;
  return found;
}

/// The leading left singular vector, times its singular value.
Vector leadingDirection(const Matrix& cross) {
  if (cross.cols() == 1 || cross.isZero(0)) return cross.col(0);
  return product(cross, SymmetricEigen(columnGram(cross)).vectors(1));
}

}  // namespace

Centred::Centred(Matrix samples) : values(std::move(samples)), mean(Vector::Zero(values.rows())) {
  const Vector first = values.col(0);
  Vector low = first;
  Vector high = first;
  for (Index i = 0; i < values.cols(); ++i) {
    low = low.cwiseMin(values.col(i));
    high = high.cwiseMax(values.col(i));
    mean += values.col(i) - first;
  }
  mean /= values.cols();
  Vector factors(mean.size());
  for (Index j = 0; j < mean.size(); ++j) factors[j] = isConstant(low[j], high[j]) ? 0 : 1;
  const double range = (high - low).cwiseProduct(factors).maxCoeff();
  if (range > 0) unit = std::ldexp(2, std::max(std::ilogb(range), -1000));
  factors /= unit;
  // In two steps, so that a huge offset leaves no error in the mean.
  for (Index i = 0; i < values.cols(); ++i) values.col(i) = (values.col(i) - first - mean).cwiseProduct(factors);
  mean += first;
}

Matrix features(const Dataset& data) {
  requireMemory(2.0 * data.x.size());
  return data.x.transpose();
}

Matrix responses(const Dataset& data, Response by) {
  if (by == Response::Target) return data.target.transpose();
  requireMemory(static_cast<double>(data.rows() + data.columns()) * data.classes.size());
  Matrix indicators = Matrix::Zero(std::ssize(data.classes), data.rows());
  for (Index i = 0; i < data.rows(); ++i) indicators(data.labels[i], i) = 1;
  return indicators;
}

Components extract(const Matrix& x, const Matrix& y, Index count) {
  count = std::min({count, x.rows(), x.cols()});
  requireMemory(x.size() + (3.0 * x.rows() + x.cols()) * count);
  Vector squares = Vector::Zero(x.rows());
  for (Index i = 0; i < x.cols(); ++i) squares += x.col(i).cwiseAbs2();
  Matrix cross = product(x, y.transpose());
  const double responseSquares = y.squaredNorm();
  Components found;
  while (std::ssize(found) < count) {
    Vector weights = leadingDirection(cross);
    const double covariance = weights.norm();
    if (covariance == 0) break;
    weights /= covariance;
    // Both tests weigh each column in its own units, so that one in much smaller units still counts.
    if (covariance <= kRounding * std::sqrt(weights.cwiseAbs2().dot(squares) * responseSquares)) break;
    Component component = next(x, y, found, weights);
    if (!(component.squares > kDependentToRounding * component.rotation.cwiseAbs2().dot(squares))) break;
    found.push_back(std::move(component));
    const Component& last = found.back();
    for (Index k = 0; k < cross.cols(); ++k) {
      cross.col(k) -= last.squares * last.yLoadings[k] * last.xLoadings;
      for (const Component& other : found) cross.col(k) -= other.weights.dot(cross.col(k)) * other.weights;
    }
  }
  return found;
}

Components withWeights(const Matrix& x, const Matrix& y, const std::vector<Vector>& weights) {
  Components found;
  for (const Vector& each : weights) found.push_back(next(x, y, found, each));
  return found;
}

Matrix coefficients(const Components& components, const Centred& x, const Centred& y) {
  Matrix sum = Matrix::Zero(x.mean.size(), y.mean.size());
  for (const Component& component : components) {
    for (Index k = 0; k < sum.cols(); ++k) sum.col(k) += component.yLoadings[k] * y.unit / x.unit * component.rotation;
  }
  return sum;
}

Orthogonalised::Orthogonalised(Matrix a)
    : basis(std::move(a)), coordinates(Matrix::Zero(std::min(basis.rows(), basis.cols()), basis.cols())) {
  Index rank = 0;
  for (Index j = 0; j < basis.cols(); ++j) {
    auto column = basis.col(j);
    const double length = column.norm();
    // Gram and Schmidt's method is exact to rounding when it is done twice.
    for (Index step = 0; step < 2 * rank; ++step) {
      const double overlap = basis.col(step % rank).dot(column);
      coordinates(step % rank, j) += overlap;
      column -= overlap * basis.col(step % rank);
    }
    const double left = column.norm();
    if (left <= kRounding * length || rank == coordinates.rows()) continue;
    coordinates(rank, j) = left;
    basis.col(rank++) = column / left;
  }
  basis = Matrix(basis.leftCols(rank));
  coordinates = Matrix(coordinates.topRows(rank));
}

}  // namespace eigenpick::latent
