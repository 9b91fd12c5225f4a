#include "transform/covariance.h"

#include <cmath>

#include "core/products.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

/// Divides each column by its deviation, given the units that it is now in. Leaves a constant column alone.
void standardizeColumns(TotalCovariance& covariance, const Vector& units) {
  SecondMoment& moment = covariance.moment;
  Vector factors = moment.diagonal();
  for (Index j = 0; j < factors.size(); ++j) {
    if (factors[j] <= 0) continue;
    const double deviation = std::sqrt(factors[j]);
    covariance.scale[j] = deviation * units[j];
    factors[j] = 1 / deviation;
  }
  for (Index j = 0; j < moment.matrix.cols(); ++j) {
    moment.matrix.col(j).array() *= factors.array() * (moment.factored ? 1 : factors[j]);
  }
  moment.unit = 1;
}

TotalCovariance sampleCovariance(const Dataset& data, Index divisor, bool standardize) {
  const Index rows = data.rows();
  const Index columns = data.columns();
  const Eigen::Map<const Matrix> samples(data.x.data(), columns, rows);

  const Vector origin = samples.col(0);
  Vector shift = Vector::Zero(columns);
  Vector reach = Vector::Zero(columns);
  for (Index i = 0; i < rows; ++i) {
    shift += samples.col(i) - origin;
    reach = reach.cwiseMax((samples.col(i) - origin).cwiseAbs());
  }
  // These sums vouch for every cell, which spares a pass over the table.
  if (!((origin.cwiseAbs() + shift.cwiseAbs() / rows + reach).sum() <= kLargestValue)) requireComplete(data);
  shift /= rows;
  for (Index j = 0; j < columns; ++j) {
    if (isConstant(origin[j], origin[j] + reach[j]) || !std::isnormal(reach[j])) reach[j] = 0;
  }

  TotalCovariance result{origin + shift, {{}, rows < columns, unitFor(reach.maxCoeff())}, Vector::Ones(columns)};
  SecondMoment& moment = result.moment;
  const Vector units = standardize ? reach : Vector::Constant(columns, moment.unit);
  // A factor carries the root of the divisor. A whole matrix is divided last, which keeps small examples exact.
  const double weight = moment.factored ? 1 / std::sqrt(divisor) : 1;
  Vector factors(columns);
  for (Index j = 0; j < columns; ++j) factors[j] = reach[j] > 0 ? weight / units[j] : 0;

  constexpr Index kBlockRows = 256;
  Matrix block(columns, moment.factored ? rows : std::min(rows, kBlockRows));
  if (!moment.factored) moment.matrix.setZero(columns, columns);
  for (Index start = 0; start < rows; start += block.cols()) {
    const Index count = std::min(block.cols(), rows - start);
    for (Index i = 0; i < count; ++i) block.col(i) = (samples.col(start + i) - origin - shift).cwiseProduct(factors);
    if (!moment.factored) addRowGram(moment.matrix, block.leftCols(count));
  }
  if (moment.factored) {
    moment.matrix = std::move(block);
  } else {
    for (Index j = 0; j < columns; ++j) {
      for (Index i = j; i < columns; ++i) moment.matrix(j, i) = moment.matrix(i, j) /= divisor;
    }
  }
  if (standardize) standardizeColumns(result, units);
  return result;
}

}  // namespace

TotalCovariance totalCovariance(InputView input, Divisor divisor, bool standardize) {
  if (input.data) {
    const Index lost = divisor == Divisor::RowsLessOne ? 1 : 0;
    requireNoCategory(*input.data);
    requireShape(*input.data);
    requireRows(*input.data, lost + 1);
    return sampleCovariance(*input.data, input.data->rows() - lost, standardize);
  }
  // Leaks do not concern a method that ignores classes.
  Warnings leaks;
  const ClassStatistics statistics = input.statistics(leaks);
  TotalCovariance result{statistics.mean, {}, Vector::Ones(statistics.dimension())};
  if (standardize) {
    result.moment.matrix = statistics.within(firstIndices(statistics.dimension()));
    result.moment.matrix += rowGram(statistics.betweenFactor());
    standardizeColumns(result, statistics.scale);
  } else {
    result.moment = SecondMoment::within(statistics);
    const Matrix between = result.moment.adopt(betweenInInputUnits(statistics));
    result.moment.matrix += rowGram(between);
  }
  return result;
}

Matrix betweenInInputUnits(const ClassStatistics& statistics) {
  Matrix factor = statistics.betweenFactor();
  for (Index j = 0; j < factor.cols(); ++j) factor.col(j).array() *= statistics.scale.array();
  return factor;
}

}  // namespace eigenpick
