#include "transform/within_solver.h"

#include "core/cholesky.h"
#include "core/products.h"
#include "core/shrinkage.h"

namespace eigenpick {
namespace {

using Eigen::placeholders::all;

/// With Sw = ZᵀZ / n and a = (1 − λ) / n, (aZᵀZ + λI)⁻¹b = (b − aZᵀ(aZZᵀ + λI)⁻¹Zb) / λ.
/// Z is these columns of `z`; the other rows of `b` are zero, and those of the result mean nothing.
Matrix solveWide(const Matrix& z, const Indices& columns, const Matrix& b, double shrinkage) {
  const Cholesky gram(shrunk(rowGram(z, columns) / z.rows(), shrinkage));
  return (b - (1 - shrinkage) / z.rows() * transposedProduct(z, gram.solve(product(z, b)))) / shrinkage;
}

}  // namespace

WithinSolution solveWithin(const ClassStatistics& statistics, const Matrix& b, std::optional<double> shrinkage) {
  if (shrinkage) requireRange("shrinkage", *shrinkage, 0, 1);
  WithinSolution result{Matrix::Zero(b.rows(), b.cols())};
  const auto solve = [&](const Cholesky& factor, const Indices& columns) {
    result.solved(columns, all) = factor.solve(b(columns, all));
    for (const Index position : factor.independent()) result.columns.push_back(columns[position]);
    return std::move(result);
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
    const auto totalRank = [&] {
      return Cholesky(within + rowGram(Matrix(statistics.betweenFactor()(ordinary, all)))).rank();
    };
    if (factor.rank() == within.rows() || factor.rank() >= totalRank()) return solve(factor, ordinary);
  }

  result.shrinkage = settleShrinkage(statistics, Inverted::Within, ordinary, std::ssize(ordinary), shrinkage);
  // Given moments do not say whether columns depend on each other or only outnumber the rows behind them.
  const bool keepsAll = !statistics.hasSamples() && result.shrinkage > 0;
  const Indices columns = keepsAll ? ordinary : independentColumns(statistics, ordinary);
  if (!isWide(columns) || result.shrinkage == 0) {
    return solve(Cholesky(shrunk(statistics.within(columns), result.shrinkage)), columns);
  }
  result.solved(columns, all) = b(columns, all);
  result.solved(columns, all) = solveWide(statistics.residuals, columns, result.solved, result.shrinkage)(columns, all);
  result.columns = columns;
  return result;
}

}  // namespace eigenpick
