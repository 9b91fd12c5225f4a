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

/// Of S, or for a factor of the Gram matrix of [F A].
SymmetricEigen decompose(const SecondMoment& moment) {
  const auto& [matrix, factored, unit, added] = moment;
  if (added.size() == 0) return factored ? SymmetricEigen(columnGram(matrix)) : SymmetricEigen(matrix);
  if (!factored) return SymmetricEigen(matrix + rowGram(added));
  const Index own = matrix.cols();
  const Index more = added.cols();
  Matrix gram(own + more, own + more);
  gram.topLeftCorner(own, own) = columnGram(matrix);
  gram.topRightCorner(own, more) = transposedProduct(matrix, added);
  gram.bottomLeftCorner(more, own) = transposedProduct(added, matrix);
  gram.bottomRightCorner(more, more) = columnGram(added);
  return SymmetricEigen(gram);
}

}  // namespace

double unitFor(double size) { return std::ldexp(1.0, std::ilogb(std::max(size, std::numeric_limits<double>::min()))); }

SecondMoment SecondMoment::ofFactor(Matrix factor) {
  const double unit = unitFor(factor.cwiseAbs().maxCoeff());
  factor *= 1 / unit;
  if (factor.cols() < factor.rows()) return {std::move(factor), true, unit};
  return {rowGram(factor), false, unit};
}

Vector withinDeviations(const ClassStatistics& statistics) {
  Vector deviations = statistics.scale;
  for (Index j = 0; j < deviations.size(); ++j) {
    if (statistics.kinds[j] != ColumnKind::Ordinary) deviations[j] = 0;
  }
  return deviations;
}

SecondMoment SecondMoment::within(const ClassStatistics& statistics) {
  Vector deviations = withinDeviations(statistics);
  SecondMoment moment{statistics.within(firstIndices(statistics.dimension())), false, unitFor(deviations.maxCoeff())};
  deviations /= moment.unit;
  for (Index j = 0; j < moment.matrix.cols(); ++j) moment.matrix.col(j).array() *= deviations.array() * deviations[j];
  return moment;
}

Matrix SecondMoment::adopt(const Matrix& factor) {
  if (factor.size() == 0) return factor;
  const double grown = std::max(unit, unitFor(factor.cwiseAbs().maxCoeff()));
  const double ratio = std::exchange(unit, grown) / grown;
  matrix *= factored ? ratio : ratio * ratio;
  return factor / unit;
}

Matrix SecondMoment::times(const Matrix& u) const {
  Matrix result = factored ? product(matrix, transposedProduct(matrix, u)) : product(matrix, u);
  if (added.size() > 0) result += product(added, transposedProduct(added, u));
  return result;
}

Vector SecondMoment::diagonal() const {
  Vector sum = factored ? Vector::Zero(matrix.rows()) : Vector(matrix.diagonal());
  for (Index j = 0; factored && j < matrix.cols(); ++j) sum += matrix.col(j).cwiseAbs2();
  for (Index j = 0; j < added.cols(); ++j) sum += added.col(j).cwiseAbs2();
  return sum;
}

PrincipalAxes::PrincipalAxes(const SecondMoment& moment, Index size, Index rank)
    : moment_(moment), variances_(moment.diagonal()), eigen_(decompose(moment)), values_(Vector::Zero(size)) {
  const Vector all = eigen_.values();
  const double least = moment.factored ? std::max(kGramResolution * all[0], kLeastEigenvalue) : 0;
  for (Index k = 0; k < std::min({size, rank, all.size()}) && all[k] > least; ++k) values_[k] = all[k];
}

Index PrincipalAxes::resolved(Index count) const { return (values_.head(count).array() > 0).count(); }

void PrincipalAxes::normalize(Matrix& axes, Index count) const {
  for (Index k = 0; k < count; ++k) {
    // The axes F v lose orthogonality in proportion to λ₁ / λ.
    axes.col(k) *= 1 / (values_[k] > 1e-4 * values_[0] ? axes.col(k).norm() : orthogonalize(axes, k));
  }
}

Matrix PrincipalAxes::axes(Index count) const {
  if (!moment_.factored) return eigen_.vectors(count);
  const Matrix vectors = eigen_.vectors(resolved(count));
  Matrix result = product(moment_.matrix, vectors.topRows(moment_.matrix.cols()));
  if (moment_.added.size() > 0) result += product(moment_.added, vectors.bottomRows(moment_.added.cols()));
  normalize(result, vectors.cols());
  result.conservativeResize(Eigen::NoChange, count);
  completeBasis(result, vectors.cols());
  return result;
}

void PrincipalAxes::turnIntoAxes(Matrix& factor) const {
  constexpr Index kBlockRows = 256;
  const Matrix vectors = eigen_.vectors(resolved(values_.size()));
  for (Index start = 0; start < factor.rows(); start += kBlockRows) {
    const Index rows = std::min(kBlockRows, factor.rows() - start);
    factor.block(start, 0, rows, vectors.cols()) = product(factor.middleRows(start, rows), vectors);
  }
  factor.rightCols(factor.cols() - vectors.cols()).setZero();
  normalize(factor, vectors.cols());
}

Indices PrincipalAxes::varying(const Matrix& axes) const {
  Indices positions;
  for (Index k = 0; k < axes.cols(); ++k) {
    if (values_[k] > kDependent * axes.col(k).cwiseAbs2().dot(variances_)) positions.push_back(k);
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
