#include "core/shrinkage.h"

#include <algorithm>
#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"

namespace eigenpick {
namespace {

constexpr double kLeastShrinkage = 0.01;

Matrix totalScatter(const ClassStatistics& statistics, const Indices& columns) {
  return statistics.within(columns) + rowGram(Matrix(statistics.betweenFactor()(columns, Eigen::placeholders::all)));
}

enum class Conditioning { Regular, NearlyDependent, Singular };

/// Those of some ordinary columns that the earlier ones leave over the share `least` of their total variance. Where the
/// rows cannot support so many columns, every column depends on the others, and only copies are dropped.
struct Independent {
  Independent(const ClassStatistics& statistics, const Indices& given, double least)
      : columns(copiesUnder(statistics, 0).distinct(given)) {
    if (statistics.hasSamples() && std::ssize(columns) >= statistics.residuals.rows()) return;
    const Cholesky total(totalScatter(statistics, columns), least);
    for (Index k = 0; k < total.rank(); ++k) columns[k] = columns[total.independent()[k]];
    columns.resize(total.rank());
    metNearDependence = total.metNearDependence();
  }

  Indices columns;
  bool metNearDependence = false;
};

bool hasOwnCovariance(const ClassStatistics& statistics, Index i) {
  return !statistics.hasSamples() || statistics.sizes[i] > 1;
}

/// The worst among the matrices to invert, on columns that are independent in St.
Conditioning factorise(const ClassStatistics& statistics, Inverted inverted, const Indices& columns) {
  Conditioning worst = Conditioning::Regular;
  const auto judge = [&](Matrix matrix) {
    const Cholesky factor(std::move(matrix));
    if (factor.metNearDependence()) worst = Conditioning::NearlyDependent;
    if (factor.rank() < std::ssize(columns)) worst = Conditioning::Singular;
  };
  if (inverted == Inverted::Within) judge(statistics.within(columns));
  for (Index i = 0; inverted == Inverted::EachClass && i < statistics.classCount(); ++i) {
    if (worst != Conditioning::Singular && hasOwnCovariance(statistics, i)) judge(statistics.covariance(i, columns));
  }
  return worst;
}

Conditioning diagnose(const ClassStatistics& statistics, Inverted inverted, const Indices& columns, Index size) {
  for (Index i = 0; inverted == Inverted::EachClass && i < statistics.classCount(); ++i) {
    if (hasOwnCovariance(statistics, i) && (statistics.variances(i)(columns).array() < kDependent).any()) {
      return Conditioning::Singular;
    }
  }
  const Index supported = supportedColumns(statistics, inverted);
  if (size <= 1) return size > supported ? Conditioning::Singular : Conditioning::Regular;
  const Independent independent(statistics, columns, kDependent);
  // Where all the columns together are singular for want of rows, that says nothing about a few of them.
  if (std::ssize(independent.columns) > supported) {
    return size > supported ? Conditioning::Singular : Conditioning::Regular;
  }
  const Conditioning found = factorise(statistics, inverted, independent.columns);
  if (found != Conditioning::Singular) return independent.metNearDependence ? Conditioning::NearlyDependent : found;
  // Rounding noise can fall just under the threshold in Σ and just over it in St.
  const Independent clearly(statistics, columns, kSingularGap * kDependent);
  return std::max(Conditioning::NearlyDependent, factorise(statistics, inverted, clearly.columns));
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
  if (given > kRidge) return *given;
  const Conditioning found = columns.empty() ? Conditioning::Regular : diagnose(statistics, inverted, columns, size);
  if (found == Conditioning::Singular) return neededShrinkage(statistics, columns, given);
  return found == Conditioning::NearlyDependent ? kRidge : 0;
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

void warnOfShrinkage(const char* method, double shrinkage, Warnings& warnings) {
  if (shrinkage <= kRidge) return;
  warnings.push_back(notice(
      "shrunk", R"(The covariance was singular, so "{method}" shrank it towards its diagonal, with λ = {shrinkage}.)",
      {{"method", method}, {"shrinkage", std::round(1000 * shrinkage) / 1000}}));
}

Copies copiesUnder(const ClassStatistics& statistics, double shrinkage) {
  // Real shrinkage makes nothing of rounding noise, and would count a rounded copy twice.
  return {statistics, shrinkage > kRidge ? kDependent : kDependentToRounding};
}

Inversion::Inversion(const ClassStatistics& statistics, Inverted inverted, std::optional<double> given)
    : columns(ordinaryColumns(statistics)) {
  shrinkage = settleShrinkage(statistics, inverted, columns, std::ssize(columns), given);
  if (columns.empty()) return;
  columns = shrinkage > 0 ? copies.emplace(copiesUnder(statistics, shrinkage)).distinct(columns)
                          : Independent(statistics, columns, kDependent).columns;
}

Cholesky Inversion::factor(Matrix covariance) const {
  covariance *= 1 - shrinkage;
  covariance.diagonal().array() += shrinkage;
  return Cholesky(std::move(covariance), shrinkage > 0 ? kDependentToRounding : kDependent);
}

}  // namespace eigenpick
