#include "prepare/scaling.h"

#include <algorithm>

#include "core/conform.h"
#include "prepare/cell_summary.h"

namespace eigenpick {
namespace {

ScaleModel scaling(const Dataset& data, const ColumnOptions& options, const Vector& center, const Vector& scale) {
  ScaleModel model{onColumns(data, options.columns, Takes::Quantities)};
  model.options = options;
  model.center.resize(std::ssize(model.columns));
  model.scale.resize(std::ssize(model.columns));
  for (Index k = 0; k < std::ssize(model.columns); ++k) {
    const Index j = model.columns[k];
    model.center[k] = center[j];
    model.scale[k] = scale[j] > 0 ? scale[j] : 1;
  }
  return model;
}

}  // namespace

ScaleModel step::Standardize::fit(const Dataset& data) const {
  const CellSummary cells(data.x);
  return scaling(data, *this, cells.mean, cells.deviations(data.x));
}

ScaleModel step::MinMax::fit(const Dataset& data) const {
  const CellSummary cells(data.x);
  return scaling(data, *this, cells.low, cells.width);
}

ScaleModel step::Pareto::fit(const Dataset& data) const {
  const CellSummary cells(data.x);
  return scaling(data, *this, cells.mean, cells.deviations(data.x).cwiseSqrt());
}

Dataset ScaleModel::apply(const Dataset& data) const {
  requireEach(center);
  requireEach(scale);
  requireIntact(std::ranges::all_of(scale, [](double unit) { return unit > 0; }));
  return changed(data, [&](double cell, Index, Index k) { return (cell - center[k]) / scale[k]; });
}

}  // namespace eigenpick
