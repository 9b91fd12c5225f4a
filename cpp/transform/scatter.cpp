#include "transform/scatter.h"

#include <algorithm>
#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/requirements.h"
#include "transform/covariance.h"

namespace eigenpick {
namespace {

Matrix scaled(Matrix matrix, const Vector& scale) {
  for (Index j = 0; j < matrix.cols(); ++j) {
    for (Index i = j; i < matrix.rows(); ++i) matrix(j, i) = matrix(i, j) = matrix(i, j) * scale[i] * scale[j];
  }
  return matrix;
}

Matrix correlationOf(const Matrix& covariance) {
  Vector factors = covariance.diagonal();
  for (double& factor : factors) factor = factor > 0 ? 1 / std::sqrt(factor) : 0;
  Matrix correlation = scaled(covariance, factors).cwiseMin(1).cwiseMax(-1);
  correlation.diagonal().setOnes();
  return correlation;
}

void requireRoomFor(Index classes, Index columns) { requireMemory((classes + 6.0) * columns * columns); }

Scatter ofOneClass(const Dataset& data) {
  requireRoomFor(1, data.columns());
  const auto [mean, moment, deviations] = totalCovariance(data, Divisor::Rows, true);
  const Matrix standardized = moment.factored ? rowGram(moment.matrix) : moment.matrix;
  Scatter result;
  result.sizes = {data.rows()};
  result.priors = Vector::Ones(1);
  result.mean = mean;
  result.means = mean.transpose();
  result.total = result.within = scaled(standardized, deviations);
  result.covariances = {result.total};
  result.between.setZero(data.columns(), data.columns());
  result.correlation = correlationOf(standardized);
  return result;
}

Scatter ofClasses(InputView input) {
  Scatter result;
  const ClassStatistics statistics = input.statistics(result.warnings);
  const Index size = statistics.dimension();
  requireRoomFor(statistics.classCount(), size);
  result.classes = input.classes(statistics);
  result.sizes = statistics.sizes;
  result.priors = statistics.priors;
  result.mean = statistics.mean;
  result.means.resize(statistics.classCount(), size);
  Matrix within = Matrix::Zero(size, size);
  for (Index i = 0; i < statistics.classCount(); ++i) {
    const Matrix covariance = statistics.covariance(i, firstIndices(size));
    within += statistics.priors[i] * covariance;
    result.covariances.push_back(input.data ? scaled(covariance, statistics.scale) : input.moments->covariances[i]);
    result.means.row(i) = statistics.mean + statistics.offsets.col(i).cwiseProduct(statistics.scale);
  }
  if (input.moments && input.moments->means.size() > 0) result.means = input.moments->means;
  const Matrix between = rowGram(statistics.betweenFactor());
  result.correlation = correlationOf(within + between);
  result.within = scaled(std::move(within), statistics.scale);
  result.between = scaled(between, statistics.scale);
  result.total = result.within + result.between;
  return result;
}

Scatter ofSamples(const Dataset& data) {
  requireSound(data);
  const Indices sizes = classSizes(data);
  if (std::ranges::count_if(sizes, [](Index size) { return size > 0; }) > 1) return ofClasses(data);
  Scatter result = ofOneClass(data);
  const auto whole = std::ranges::find(sizes, data.rows());
  if (whole != sizes.end()) result.classes = {data.classes[whole - sizes.begin()]};
  return result;
}

}  // namespace

Scatter scatter(InputView input, const ScatterOptions& options) {
  Scatter result = input.data ? ofSamples(*input.data) : ofClasses(input);
  result.schema = input.schema();
  if (!options.inverse) return result;
  if (const Cholesky within(result.within); within.rank() == result.within.rows())
    result.withinInverse = within.inverse();
  return result;
}

}  // namespace eigenpick
