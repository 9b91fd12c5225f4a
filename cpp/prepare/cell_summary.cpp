#include "prepare/cell_summary.h"

#include <algorithm>
#include <cmath>

#include "core/moments.h"

namespace eigenpick {
namespace {

std::vector<double> sortedCells(const RowMatrix& x, Index column) {
  std::vector<double> cells;
  cells.reserve(x.rows());
  for (const double cell : x.col(column)) {
    if (!std::isnan(cell)) cells.push_back(cell);
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

}  // namespace

CellSummary::CellSummary(const RowMatrix& x)
    : count(Vector::Zero(x.cols())), mean(count), low(Vector::Constant(x.cols(), kInfinity)), width(count) {
  const Index columns = x.cols();
  Vector high = Vector::Constant(columns, -kInfinity);
  for (Index i = 0; i < x.rows(); ++i) {
    const double* row = x.row(i).data();
    for (Index j = 0; j < columns; ++j) {
      const double cell = row[j];
      count[j] += std::isnan(cell) ? 0.0 : 1.0;
      mean[j] += std::isnan(cell) ? 0.0 : cell;
      low[j] = std::min(low[j], cell);
      high[j] = std::max(high[j], cell);
    }
  }
  for (Index j = 0; j < columns; ++j) {
    if (count[j] == 0) low[j] = high[j] = 0;
    mean[j] = std::clamp(mean[j] / std::max(1.0, count[j]), low[j], high[j]);
    if (!isConstant(low[j], high[j])) width[j] = high[j] - low[j];
  }
}

Vector CellSummary::deviations(const RowMatrix& x) const {
  const Index columns = x.cols();
  // In units of the width, no square underflows.
  Vector factors = width;
  for (double& factor : factors) factor = std::isnormal(factor) ? 1 / factor : 0;
  Vector sums = Vector::Zero(columns);
  for (Index i = 0; i < x.rows(); ++i) {
    const double* row = x.row(i).data();
    for (Index j = 0; j < columns; ++j) {
      const double offset = (row[j] - mean[j]) * factors[j];
      sums[j] += std::isnan(offset) ? 0.0 : offset * offset;
    }
  }
  for (Index j = 0; j < columns; ++j) sums[j] = width[j] * std::sqrt(sums[j] / std::max(1.0, count[j] - 1));
  return sums;
}

double columnMedian(const RowMatrix& x, Index column) {
  const std::vector<double> cells = sortedCells(x, column);
  return cells.empty() ? 0 : (cells[(cells.size() - 1) / 2] + cells[cells.size() / 2]) / 2;
}

double columnMode(const RowMatrix& x, Index column) {
  const std::vector<double> cells = sortedCells(x, column);
  double mode = 0;
  Index longest = 0;
  for (Index i = 0, start = 0; i < std::ssize(cells); ++i) {
    if (cells[i] != cells[start]) start = i;
    if (i - start < longest) continue;
    longest = i - start + 1;
    mode = cells[i];
  }
  return mode;
}

}  // namespace eigenpick
