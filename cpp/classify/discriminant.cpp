#include "classify/discriminant.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/conform.h"
#include "core/products.h"
#include "core/shrinkage.h"
#include "core/ties.h"
#include "transform/within_solver.h"

namespace eigenpick {
namespace {

using Eigen::placeholders::all;

ClassStatistics statisticsOf(const Dataset& data) {
  return ClassStatistics::ofClasses(data.x, data.labels, std::ssize(data.classes));
}

/// The priors, the means, and the separating columns, which decide before any other.
Discriminant commonTerms(const ClassStatistics& statistics, Index classCount) {
  const Matrix zero = Matrix::Zero(statistics.dimension(), classCount);
  Discriminant model{statistics.mean, statistics.scale, Vector::Constant(classCount, -kInfinity), {}, zero, zero};
  for (Index i = 0; i < statistics.classCount(); ++i) {
    model.constants[statistics.classIndices[i]] = std::log(statistics.priors[i]);
    model.means.col(statistics.classIndices[i]) = statistics.offsets.col(i);
  }
  for (Index j = 0; j < statistics.dimension(); ++j) {
    if (statistics.kinds[j] == ColumnKind::Separating) model.precisions.row(j).setConstant(1 / kLeastVariance);
  }
  return model;
}

/// Adds the terms of −½ (z − m_c)ᵀ A (z − m_c) that differ between classes, given A m_c.
void addLinear(Discriminant& model, const ClassStatistics& statistics, const Matrix& weighted) {
  model.linear = Matrix::Zero(model.means.rows(), model.means.cols());
  for (Index i = 0; i < statistics.classCount(); ++i) {
    model.linear.col(statistics.classIndices[i]) = weighted.col(i);
    model.constants[statistics.classIndices[i]] -= weighted.col(i).dot(statistics.offsets.col(i)) / 2;
  }
  if (model.precisions.isZero(0)) model.means = model.precisions = Matrix();
}

}  // namespace

void toProbabilities(std::span<double> scores, bool posterior) {
  const double top = std::ranges::max(scores);
  double sum = 0;
  for (double& score : scores) sum += score = posterior ? std::exp(score - top) : exceeds(top, score) ? 0 : 1;
  for (double& score : scores) score /= sum;
}

RowMatrix Discriminant::predict(const Queries& queries) const {
  const RowMatrix& x = queries.x;
  const Index count = constants.size();
  requireIntact(count == std::max<Index>(1, queries.classCount));
  const auto fits = [&](const Matrix& term) { return term.rows() == x.cols() && term.cols() == count; };
  requireIntact(center.size() == x.cols() && scale.size() == x.cols() && (linear.size() == 0 || fits(linear)));
  requireIntact(means.size() == 0 ? factors.empty() : fits(means) && fits(precisions));
  requireIntact(factors.empty() || std::ssize(factors) == count);
  for (const Matrix& factor : factors) requireIntact(factor.size() == 0 || factor.cols() == x.cols());

  constexpr Index kBlock = 256;
  RowMatrix result(x.rows(), count);
  for (Index start = 0; start < x.rows(); start += kBlock) {
    Matrix z = x.middleRows(start, std::min(kBlock, x.rows() - start)).transpose();
    for (Index i = 0; i < z.cols(); ++i) z.col(i) = (z.col(i) - center).cwiseQuotient(scale);
    Matrix block = linear.size() > 0 ? transposedProduct(linear, z) : Matrix::Zero(count, z.cols());
    for (Index c = 0; c < means.cols() && means.size() > 0; ++c) {
      const Matrix y = z.colwise() - means.col(c);
      for (Index i = 0; i < y.cols(); ++i) block(c, i) -= y.col(i).cwiseAbs2().dot(precisions.col(c)) / 2;
      if (!factors.empty() && factors[c].size() > 0)
        block.row(c) -= sign / 2 * product(factors[c], y).colwise().squaredNorm();
    }
    result.middleRows(start, z.cols()) = (block.colwise() + constants).transpose();
  }
  for (Index i = 0; queries.classCount > 0 && i < x.rows(); ++i)
    toProbabilities(std::span(&result(i, 0), count), posterior);
  return result;
}

Discriminant classifier::NearestMean::fit(const Examples& examples) const {
  const ClassStatistics statistics = statisticsOf(examples.data);
  Discriminant model = commonTerms(statistics, std::ssize(examples.data.classes));
  model.precisions.setZero();
  model.posterior = false;
  for (const Index c : statistics.classIndices) model.constants[c] = 0;
  addLinear(model, statistics, statistics.relativeScale().cwiseAbs2().asDiagonal() * statistics.offsets);
  return model;
}

Discriminant classifier::Lda::fit(const Examples& examples) const {
  const ClassStatistics statistics = statisticsOf(examples.data);
  Discriminant model = commonTerms(statistics, std::ssize(examples.data.classes));
  const WithinSolution within = solveWithin(statistics, statistics.offsets, std::nullopt);
  addLinear(model, statistics, within.solved);
  warnOfShrinkage(name, within.shrinkage, examples.warnings);
  warnOfFaintColumns(statistics, examples.data.schema, examples.warnings);
  return model;
}

Discriminant classifier::Qda::fit(const Examples& examples) const {
  const ClassStatistics statistics = statisticsOf(examples.data);
  Discriminant model = commonTerms(statistics, std::ssize(examples.data.classes));
  const Inversion inversion(statistics, Inverted::EachClass, std::nullopt);
  const auto& [shrinkage, columns, copies] = inversion;
  if (columns.empty()) return model;
  warnOfShrinkage(name, shrinkage, examples.warnings);
  const Index classCount = model.constants.size();
  const Index size = std::ssize(columns);
  const bool isWide = size > statistics.residuals.rows();
  requireMemory(static_cast<double>(classCount) * statistics.dimension() * std::min(size, statistics.residuals.rows()));
  model.factors.resize(classCount);
  model.sign = isWide ? -1 : 1;
  for (Index i = 0; i < statistics.classCount(); ++i) {
    const Index c = statistics.classIndices[i];
    Matrix factor;
    if (isWide) {
      // Woodbury: with Σ = λI + ZᵀZ and L Lᵀ = λI + Z Zᵀ, Σ⁻¹ = (I − ZᵀL⁻ᵀL⁻¹Z) / λ.
      const bool pooled = statistics.sizes[i] == 1;
      Matrix z = (pooled ? statistics.residuals : Matrix(statistics.classResiduals(i)))(all, columns);
      z *= std::sqrt((1 - shrinkage) / (z.rows() - (pooled ? 0 : 1)));
      const Cholesky gram(rowGram(z) + shrinkage * Matrix::Identity(z.rows(), z.rows()));
      factor = gram.whiten(z) / std::sqrt(shrinkage);
      for (const Index j : ordinaryColumns(statistics)) model.precisions(j, c) = 1 / shrinkage / copies->counts[j];
      model.constants[c] -= (gram.logDeterminant() + (size - z.rows()) * std::log(shrinkage)) / 2;
    } else {
      const Cholesky covariance = inversion.factor(gaussianCovariance(statistics, i, columns));
      factor = covariance.whiten(Matrix::Identity(size, size));
      model.constants[c] -= covariance.logDeterminant() / 2;
    }
    Matrix weights = Matrix::Zero(statistics.dimension(), factor.rows());
    for (Index k = 0; k < size; ++k) weights.row(columns[k]) = factor.col(k);
    if (copies) copies->share(weights);
    model.factors[c] = weights.transpose();
  }
  return model;
}

Discriminant classifier::NaiveBayes::fit(const Examples& examples) const {
  const ClassStatistics statistics = statisticsOf(examples.data);
  Discriminant model = commonTerms(statistics, std::ssize(examples.data.classes));
  const Indices ordinary = ordinaryColumns(statistics);
  for (Index i = 0; i < statistics.classCount(); ++i) {
    const Index c = statistics.classIndices[i];
    const Vector variances = statistics.variances(i);
    for (const Index j : ordinary) {
      const double variance = statistics.sizes[i] == 1 ? 1 : std::max(variances[j], kLeastVariance);
      model.precisions(j, c) = 1 / variance;
      model.constants[c] -= std::log(variance) / 2;
    }
  }
  return model;
}

Discriminant classifier::LeastSquares::fit(const Examples& examples) const {
  const Dataset& data = examples.data;
  const ClassStatistics statistics = ClassStatistics::ofOneClass(data.x);
  const double mean = data.target.mean();
  const Matrix covariances =
      transposedProduct(statistics.residuals, Vector((data.target.array() - mean) / data.rows()));
  WithinSolution solution = solveWithin(statistics, covariances, std::nullopt);
  warnOfShrinkage(name, solution.shrinkage, examples.warnings);
  return {statistics.mean, statistics.scale, Vector::Constant(1, mean), std::move(solution.solved)};
}

}  // namespace eigenpick
