#include "transform/within_solver.h"

#include <algorithm>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/shrinkage.h"

namespace eigenpick {
namespace {

using Eigen::placeholders::all;

/// With Sw = ZᵀZ / n and a = (1 − λ) / n, (aZᵀZ + λI)⁻¹b = (b − aZᵀ(aZZᵀ + λI)⁻¹Zb) / λ.
/// Z is these columns of `z`; the other rows of `b` are zero, and those of the result mean nothing.
Matrix solveWide(const Matrix& z, const Inversion& inversion, const Matrix& b) {
  const Cholesky gram = inversion.factor(rowGram(z, inversion.columns) / z.rows());
  const double shrinkage = inversion.shrinkage;
  return (b - (1 - shrinkage) / z.rows() * transposedProduct(z, gram.solve(product(z, b)))) / shrinkage;
}

}  // namespace

WithinSolution solveWithin(const ClassStatistics& statistics, const Matrix& b, std::optional<double> shrinkage) {
  if (shrinkage) requireRange("shrinkage", *shrinkage, 0, 1);
  WithinSolution result{Matrix::Zero(b.rows(), b.cols())};
  const auto solve = [&](const Cholesky& factor, const Indices& columns) {
    result.solved(columns, all) = factor.solve(b(columns, all));
    for (const Index position : factor.independent()) result.columns.push_back(columns[position]);
  };
  const auto isWide = [&](const Indices& columns) {
    return statistics.hasSamples() && std::ssize(columns) > statistics.residuals.rows() - statistics.classCount();
  };

  // Usually Sw is singular only where St is, and then one pass over the rows settles everything.
  const Indices ordinary = ordinaryColumns(statistics);
  if (ordinary.empty()) return result;
  if (!isWide(ordinary) && shrinkage.value_or(0) == 0) {
    const Matrix within = statistics.within(ordinary);
    const Cholesky factor(within);
    const auto isAsTotal = [&] {
      const Cholesky total(within + rowGram(Matrix(statistics.betweenFactor()(ordinary, all))));
      return factor.rank() >= total.rank() && !total.metNearDependence();
    };
    if (!factor.metNearDependence() && (factor.rank() == within.rows() || isAsTotal())) {
      solve(factor, ordinary);
      return result;
    }
  }

  const Inversion inversion(statistics, Inverted::Within, shrinkage);
  const Indices& columns = inversion.columns;
  result.shrinkage = inversion.shrinkage;
  if (isWide(columns) && inversion.shrinkage > kRidge) {
    result.solved(columns, all) = b(columns, all);
    result.solved(columns, all) = solveWide(statistics.residuals, inversion, result.solved)(columns, all);
    result.columns = columns;
  } else {
    solve(inversion.factor(statistics.within(columns)), columns);
  }
  if (inversion.copies) inversion.copies->share(result.solved);
  return result;
}

void warnOfFaintColumns(const ClassStatistics& statistics, const Schema& schema, Warnings& warnings) {
  constexpr double kFaint = 1e-6;
  std::vector<double> scales;
  for (Index j = 0; j < statistics.dimension(); ++j) {
    if (statistics.kinds[j] != ColumnKind::Constant) scales.push_back(statistics.scale[j]);
  }
  if (scales.empty()) return;
  const auto typical = scales.begin() + std::ssize(scales) / 2;
  std::ranges::nth_element(scales, typical);
  std::vector<std::string> faint;
  for (const Index j : ordinaryColumns(statistics)) {
    const double reach = statistics.scale[j] * (1 + statistics.offsets.row(j).cwiseAbs().maxCoeff());
    if (reach < kFaint * *typical) faint.push_back(featureName(schema, j));
  }
  if (faint.empty()) return;
  warnings.push_back(notice("nearly-constant",
                            "Beside the other columns, these are nearly constant, and so take huge weights: {columns}. "
                            "If they vary only by rounding, leave them out.",
                            {{"columns", listed(faint)}}));
}

}  // namespace eigenpick
