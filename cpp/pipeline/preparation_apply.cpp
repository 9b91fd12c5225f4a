// Applies the steps that prepare columns.
#include <algorithm>
#include <cmath>

#include "core/conform.h"
#include "pipeline/cell_summary.h"
#include "pipeline/preparation.h"

namespace eigenpick {
namespace {

void requireColumns(const Preparation& model, const Dataset& data) {
  Index last = -1;
  for (const Index j : model.columns) {
    requireIntact(j > last && j < data.columns());
    last = j;
  }
}

/// A copy in which `change(cell, row, k)` replaces each cell of the model's k-th column.
template <class Change>
Dataset changed(const Preparation& model, const Dataset& data, Change change) {
  requireColumns(model, data);
  Dataset result = data;
  const Index count = std::ssize(model.columns);
  for (Index i = 0; i < data.rows(); ++i) {
    double* row = result.x.row(i).data();
    if (count == data.columns()) {
      // With no index to look up, the loop is vectorised.
      for (Index k = 0; k < count; ++k) row[k] = change(row[k], i, k);
    } else {
      for (Index k = 0; k < count; ++k) row[model.columns[k]] = change(row[model.columns[k]], i, k);
    }
  }
  return result;
}

bool holdsFinite(const Vector& values, const Indices& columns) {
  return values.size() == std::ssize(columns) && std::ranges::all_of(values, [](double v) { return std::isfinite(v); });
}

}  // namespace

Dataset ImputeModel::apply(const Dataset& data) const {
  requireIntact(holdsFinite(fills, columns));
  return changed(*this, data, [&](double cell, Index, Index k) { return std::isnan(cell) ? fills[k] : cell; });
}

Dataset ScaleModel::apply(const Dataset& data) const {
  requireIntact(holdsFinite(center, columns) && holdsFinite(scale, columns) &&
                std::ranges::all_of(scale, [](double unit) { return unit > 0; }));
  return changed(*this, data, [&](double cell, Index, Index k) { return (cell - center[k]) / scale[k]; });
}

Dataset LogModel::apply(const Dataset& data) const {
  const double unit = std::log(base);
  requireIntact(std::isnormal(unit) && std::isfinite(offset));
  return changed(*this, data, [&](double cell, Index row, Index k) {
    if (cell + offset <= 0) {
      fail(
          ErrorCode::InvalidData, "no-logarithm",
          R"(Row {row} of "{column}" is {value}, which has no logarithm with the "offset" {offset}. Raise the offset.)",
          {{"row", row}, {"column", data.name(columns[k])}, {"value", cell}, {"offset", offset}});
    }
    return std::log(cell + offset) / unit;
  });
}

Dataset SnvModel::apply(const Dataset& data) const {
  requireColumns(*this, data);
  RowMatrix samples(std::ssize(columns), data.rows());
  for (Index i = 0; i < data.rows(); ++i) {
    for (Index k = 0; k < samples.rows(); ++k) samples(k, i) = data.x(i, columns[k]);
  }
  const CellSummary cells(samples);
  const Vector deviations = cells.deviations(samples);
  return changed(*this, data, [&](double cell, Index row, Index) {
    return (cell - cells.mean[row]) / (deviations[row] > 0 ? deviations[row] : 1);
  });
}

Dataset OneHotModel::apply(const Dataset& data) const {
  requireColumns(*this, data);
  Schema expanded;
  // How many levels each column is spread over; 0 for one that passes through.
  Indices widths(data.columns());
  for (const Index j : columns) widths[j] = std::ssize(schema[j].levels);
  for (Index j = 0; j < data.columns(); ++j) {
    const Feature& feature = data.schema[j];
    if (widths[j] == 0) expanded.push_back(feature);
    for (Index level = 0; level < widths[j]; ++level) {
      requireIntact(expanded.size() < outputNames.size());
      expanded.push_back({outputNames[expanded.size()], {}, feature.group.empty() ? feature.name : feature.group});
    }
  }
  requireMemory(static_cast<double>(data.rows()) * std::ssize(expanded));
  RowMatrix x(data.rows(), std::ssize(expanded));
  double* out = x.data();
  for (Index i = 0; i < data.rows(); ++i) {
    for (Index j = 0; j < data.columns(); ++j) {
      const double cell = data.x(i, j);
      if (widths[j] == 0) *out++ = cell;
      for (Index level = 0; level < widths[j]; ++level)
        *out++ = std::isnan(cell) ? cell : static_cast<double>(cell == level);
    }
  }
  return data.withFeatures(std::move(x), std::move(expanded));
}

}  // namespace eigenpick
