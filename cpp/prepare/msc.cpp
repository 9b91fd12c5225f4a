#include "prepare/msc.h"

#include <cmath>

#include "core/moments.h"
#include "prepare/cell_summary.h"

namespace eigenpick {
namespace {

struct Line {
  double offset = 0;
  double slope = 1;
};

/// On the cells that the row has. Where they give no slope, only the offset is corrected.
Line fitLine(const Vector& row, const Vector& reference) {
  Indices present = firstIndices(row.size());
  std::erase_if(present, [&](Index k) { return std::isnan(row[k]); });
  if (present.empty()) return {};
  const Eigen::ArrayXd y = row(present);
  const Eigen::ArrayXd x = reference(present);
  double slope = 1;
  if (!isConstant(x.minCoeff(), x.maxCoeff()) && !isConstant(y.minCoeff(), y.maxCoeff())) {
    // In units of its range, no square of the reference underflows.
    const Eigen::ArrayXd weights = (x - x.mean()) / (x.maxCoeff() - x.minCoeff());
    slope = (weights * (y - y.mean())).sum() / (weights * (x - x.mean())).sum();
  }
  if (!std::isnormal(slope)) slope = 1;
  return {y.mean() - slope * x.mean(), slope};
}

}  // namespace

MscModel step::Msc::fit(const Dataset& data) const {
  MscModel model{alongRows(name, data, columns), {}, *this};
  model.reference = CellSummary(data.x).mean(model.columns);
  return model;
}

Dataset MscModel::apply(const Dataset& data) const {
  requireColumns(data);
  requireEach(reference);
  std::vector<Line> lines(data.rows());
  for (Index i = 0; i < data.rows(); ++i) lines[i] = fitLine(data.x.row(i)(columns), reference);
  return changed(data, [&](double cell, Index row, Index) { return (cell - lines[row].offset) / lines[row].slope; });
}

}  // namespace eigenpick
