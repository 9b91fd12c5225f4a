#include "core/shrinkage.h"

#include <algorithm>
#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/random.h"

namespace eigenpick {
namespace {

constexpr double kLeastShrinkage = 0.01;

Matrix totalScatter(const ClassStatistics& statistics, const Indices& columns) {
  return statistics.within(columns) + rowGram(Matrix(statistics.betweenFactor()(columns, Eigen::placeholders::all)));
}

bool isSingular(const ClassStatistics& statistics, Inverted inverted, const Indices& columns, Index size) {
  const Indices independent = size > 1 ? independentColumns(statistics, columns) : columns;
  const Index count = std::ssize(independent);
  const Index supported = supportedColumns(statistics, inverted);
  if (std::min(size, count) > supported) return true;
  // Where all the columns together are singular for want of rows, that says nothing about a few of them.
  const bool testable = count <= supported && size > 1;
  if (inverted == Inverted::Within) return testable && Cholesky(statistics.within(independent)).rank() < count;
  for (Index i = 0; i < statistics.classCount(); ++i) {
    if (statistics.hasSamples() && statistics.sizes[i] == 1) continue;
    if ((statistics.variances(i)(independent).array() < kDependent).any()) return true;
    if (testable && Cholesky(statistics.covariance(i, independent)).rank() < count) return true;
  }
  return false;
}

/// Schäfer and Strimmer (2005): Σ Var(r_jk) / Σ r_jk² over the pairs j ≠ k of the correlations inside the classes.
/// Both sums follow from the smaller Gram matrix of the residuals.
double estimateShrinkage(const ClassStatistics& statistics, const Indices& columns) {
  if (!statistics.hasSamples()) return 0;
  const Matrix& z = statistics.residuals;
  const auto n = static_cast<double>(z.rows());
  const Matrix gram = std::ssize(columns) > z.rows() ? Matrix(rowGram(z, columns) / n) : statistics.within(columns);
  const double correlations = gram.squaredNorm() - std::ssize(columns);
  Vector rowSquares = Vector::Zero(z.rows());
  double fourthPowers = 0;
  for (const Index j : columns) {
    rowSquares += z.col(j).cwiseAbs2();
    fourthPowers += z.col(j).cwiseAbs2().squaredNorm();
  }
  const double products = (rowSquares.squaredNorm() - fourthPowers) / n;
  return correlations > kDependent ? (products - correlations) / ((n - 1) * correlations) : 1;
}

}  // namespace

double settleShrinkage(const ClassStatistics& statistics, Inverted inverted, const Indices& columns, Index size,
                       std::optional<double> given) {
  if (given) requireRange("shrinkage", *given, 0, 1);
  if (given.value_or(0) > 0) return *given;
  if (columns.empty() || !isSingular(statistics, inverted, columns, size)) return 0;
  return neededShrinkage(statistics, columns, given);
}

double neededShrinkage(const ClassStatistics& statistics, const Indices& columns, std::optional<double> given) {
  if (given) {
    fail(ErrorCode::InvalidOption, "singular-scatter",
         "The scatter of these columns is singular, and \"shrinkage\" is too small to mend it. Leave it out.");
  }
  return std::clamp(estimateShrinkage(statistics, columns), kLeastShrinkage, 1.0);
}

Index supportedColumns(const ClassStatistics& statistics, Inverted inverted) {
  if (!statistics.hasSamples()) return statistics.dimension();
  Index supported = statistics.residuals.rows() - statistics.classCount();
  for (const Index size : statistics.sizes) {
    if (inverted == Inverted::EachClass && size > 1) supported = std::min(supported, size - 1);
  }
  return supported;
}

Matrix gaussianCovariance(const ClassStatistics& statistics, Index i, const Indices& columns) {
  if (!statistics.hasSamples()) return statistics.covariance(i, columns);
  const Index size = statistics.sizes[i];
  return size == 1 ? statistics.within(columns) : Matrix(statistics.covariance(i, columns) * size / (size - 1));
}

Indices originalColumns(const ClassStatistics& statistics) {
  Indices originals = firstIndices(statistics.dimension());
  if (!statistics.hasSamples()) return originals;
  // Copies have residuals that are equal up to sign, so they sort together by the size of a random projection.
  const Matrix& z = statistics.residuals;
  Random random(kDefaultSeed);
  Vector direction(z.rows());
  for (double& entry : direction) entry = random.uniform() - 0.5;
  direction /= direction.norm() * std::sqrt(z.rows());
  Vector keys(z.cols());
  for (Index j = 0; j < z.cols(); ++j) keys[j] = std::abs(z.col(j).dot(direction));
  Indices order = ordinaryColumns(statistics);
  std::ranges::sort(order, {}, [&](Index j) { return keys[j]; });
  const auto areCopies = [&](Index a, Index b) {
    const double sign = z.col(a).dot(z.col(b)) < 0 ? -1 : 1;
    return (statistics.offsets.row(a) - sign * statistics.offsets.row(b)).squaredNorm() < kDependent &&
           (z.col(a) - sign * z.col(b)).squaredNorm() < kDependent * z.rows();
  };
  const double window = std::sqrt(kDependent);
  Indices leaders;
  for (const Index j : order) {
    for (auto leader = leaders.rbegin(); leader != leaders.rend() && keys[j] - keys[*leader] <= window; ++leader) {
      if (originals[j] == j && areCopies(j, *leader)) originals[j] = *leader;
    }
    if (originals[j] == j) leaders.push_back(j);
  }
  Indices firstCopy(originals.size(), -1);
  for (Index j = 0; j < std::ssize(originals); ++j) {
    if (firstCopy[originals[j]] < 0) firstCopy[originals[j]] = j;
    originals[j] = firstCopy[originals[j]];
  }
  return originals;
}

Matrix shrunk(Matrix covariance, double shrinkage) {
  covariance *= 1 - shrinkage;
  covariance.diagonal().array() += shrinkage;
  return covariance;
}

Indices ordinaryColumns(const ClassStatistics& statistics) {
  Indices columns;
  for (Index j = 0; j < statistics.dimension(); ++j) {
    if (statistics.kinds[j] == ColumnKind::Ordinary) columns.push_back(j);
  }
  return columns;
}

Indices independentColumns(const ClassStatistics& statistics, const Indices& columns) {
  const Indices originals = originalColumns(statistics);
  std::vector<bool> seen(originals.size());
  Indices distinct;
  for (const Index j : columns) {
    if (!seen[originals[j]]) distinct.push_back(j);
    seen[originals[j]] = true;
  }
  if (statistics.hasSamples() && std::ssize(distinct) >= statistics.residuals.rows()) return distinct;
  const Cholesky total(totalScatter(statistics, distinct));
  Indices independent;
  for (const Index position : total.independent()) independent.push_back(distinct[position]);
  return independent;
}

}  // namespace eigenpick
