#include "transform/second_moment.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/ties.h"
#include "transform/tridiagonal.h"

namespace eigenpick {
namespace {

/// A Gram matrix resolves eigenvalues down to about this share of the largest.
constexpr double kGramResolution = 1e-14;
/// Below this, the products in a Gram matrix lose digits to underflow.
constexpr double kLeastEigenvalue = 1e-280;

}  // namespace

double unitFor(double size) { return std::ldexp(1.0, std::ilogb(std::max(size, std::numeric_limits<double>::min()))); }

SecondMoment SecondMoment::ofFactor(Matrix factor) {
  const double unit = unitFor(factor.cwiseAbs().maxCoeff());
  factor *= 1 / unit;
  if (factor.cols() < factor.rows()) return {std::move(factor), true, unit};
  return {rowGram(factor), false, unit};
}

SecondMoment SecondMoment::within(const ClassStatistics& statistics) {
  Vector deviations = statistics.scale;
  for (Index j = 0; j < deviations.size(); ++j) {
    if (statistics.kinds[j] != ColumnKind::Ordinary) deviations[j] = 0;
  }
  const Index rows = statistics.residuals.rows();
  SecondMoment moment{{}, statistics.hasSamples() && rows < statistics.dimension(), unitFor(deviations.maxCoeff())};
  deviations /= moment.unit;
  if (moment.factored) {
    moment.matrix = statistics.residuals.transpose();
  } else {
    moment.matrix = statistics.within(firstIndices(statistics.dimension()));
  }
  for (Index j = 0; j < moment.matrix.cols(); ++j) {
    moment.matrix.col(j).array() *= deviations.array() * (moment.factored ? 1 / std::sqrt(rows) : deviations[j]);
  }
  return moment;
}

Matrix SecondMoment::adopt(const Matrix& factor) {
  if (factor.size() == 0) return factor;
  const double grown = std::max(unit, unitFor(factor.cwiseAbs().maxCoeff()));
  const double ratio = std::exchange(unit, grown) / grown;
  matrix *= factored ? ratio : ratio * ratio;
  return factor / unit;
}

void SecondMoment::add(const Matrix& factor) {
  const Matrix scaled = adopt(factor);
  if (factored) {
    matrix.conservativeResize(Eigen::NoChange, matrix.cols() + scaled.cols());
    matrix.rightCols(scaled.cols()) = scaled;
  } else {
    matrix += rowGram(scaled);
  }
}

Matrix SecondMoment::times(const Matrix& u) const {
  return factored ? product(matrix, transposedProduct(matrix, u)) : product(matrix, u);
}

Vector SecondMoment::diagonal() const {
  if (!factored) return matrix.diagonal();
  Vector sum = Vector::Zero(matrix.rows());
  for (Index j = 0; j < matrix.cols(); ++j) sum += matrix.col(j).cwiseAbs2();
  return sum;
}

PrincipalAxes::PrincipalAxes(const SecondMoment& moment, Index size, Index rank)
    : moment_(moment),
      eigen_(moment.factored ? SymmetricEigen(columnGram(moment.matrix)) : SymmetricEigen(moment.matrix)),
      values_(Vector::Zero(size)) {
  const Vector all = eigen_.values();
  const double least = moment.factored ? std::max(kGramResolution * all[0], kLeastEigenvalue) : 0;
  for (Index k = 0; k < std::min({size, rank, all.size()}) && all[k] > least; ++k) values_[k] = all[k];
}

Matrix PrincipalAxes::axes(Index count) const {
  if (!moment_.factored) return eigen_.vectors(count);
  Index resolved = 0;
  while (resolved < count && values_[resolved] > 0) ++resolved;
  Matrix result = product(moment_.matrix, eigen_.vectors(resolved));
  for (Index k = 0; k < resolved; ++k) {
    // The axes F v lose orthogonality in proportion to λ₁ / λ.
    result.col(k) *= 1 / (values_[k] > 1e-4 * values_[0] ? result.col(k).norm() : orthogonalize(result, k));
  }
  result.conservativeResize(Eigen::NoChange, count);
  completeBasis(result, resolved);
  return result;
}

Indices PrincipalAxes::varying(const Matrix& axes) const {
  const Vector variances = moment_.diagonal();
  Indices positions;
  for (Index k = 0; k < axes.cols(); ++k) {
    if (values_[k] > kDependent * axes.col(k).cwiseAbs2().dot(variances)) positions.push_back(k);
  }
  return positions;
}

void completeBasis(Matrix& axes, Index first) {
  if (first == axes.cols()) return;
  // Each new axis starts from the coordinate that the others cover least.
  Vector uncovered = Vector::Ones(axes.rows());
  for (Index k = 0; k < axes.cols(); ++k) {
    if (k >= first) {
      axes.col(k).setZero();
      axes(bestIndex(uncovered), k) = 1;
      axes.col(k) *= 1 / orthogonalize(axes, k);
    }
    uncovered -= axes.col(k).cwiseAbs2();
  }
}

}  // namespace eigenpick
