// Fits the steps that prepare columns; preparation_apply.cpp applies them.
#include "pipeline/preparation.h"

#include <algorithm>
#include <cmath>

#include "core/requirements.h"
#include "core/subset.h"
#include "pipeline/cell_summary.h"

namespace eigenpick {
namespace {

enum class Takes { Any, Quantities, Categories };

Preparation onColumns(const Dataset& data, const std::optional<std::vector<ColumnRef>>& listed, Takes takes) {
  Indices columns = listed ? sorted(resolveColumns("columns", *listed, data.schema)) : firstIndices(data.columns());
  std::erase_if(columns, [&](Index j) {
    if (takes == Takes::Any || data.isCategory(j) == (takes == Takes::Categories)) return false;
    if (!listed) return true;
    if (takes == Takes::Quantities) requireQuantities(data.takeColumns({j}));
    fail(ErrorCode::InvalidOption, "not-a-category",
         R"("{column}" holds numbers, and "one-hot" takes categories. Give it levels, or leave it out of "columns".)",
         {{"column", data.name(j)}});
  });
  return {data.schema, namesOf(data.schema), std::move(columns)};
}

ScaleModel scaling(const Dataset& data, const step::OnColumns& options, const Vector& center, const Vector& scale) {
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

ImputeModel prepare(const Dataset& data, const step::Impute& options) {
  ImputeModel model{onColumns(data, options.columns, Takes::Any)};
  model.options = options;
  model.fills.resize(std::ssize(model.columns));
  const CellSummary cells(data.x);
  for (Index k = 0; k < model.fills.size(); ++k) {
    const Index j = model.columns[k];
    if (data.isCategory(j) || options.method == step::Fill::MostFrequent) {
      model.fills[k] = columnMode(data.x, j);
    } else {
      model.fills[k] = options.method == step::Fill::Median ? columnMedian(data.x, j) : cells.mean[j];
    }
    model.missing.push_back(data.rows() - static_cast<Index>(cells.count[j]));
    if (cells.count[j] > 0) continue;
    model.warnings.push_back(notice("nothing-to-impute-from",
                                    "\"{column}\" has no value in the rows fitted on, so it is filled with a constant.",
                                    {{"column", data.name(j)}}));
  }
  return model;
}

OneHotModel prepare(const Dataset& data, const step::OneHot& options) {
  OneHotModel model{onColumns(data, options.columns, Takes::Categories)};
  model.options = options;
  model.outputNames.clear();
  for (Index j = 0; j < data.columns(); ++j) {
    const Feature& feature = data.schema[j];
    if (contains(model.columns, j)) {
      for (const std::string& level : feature.levels) model.outputNames.push_back(feature.name + "=" + level);
    } else {
      model.outputNames.push_back(feature.name);
    }
  }
  return model;
}

ScaleModel prepare(const Dataset& data, const step::Standardize& options) {
  const CellSummary cells(data.x);
  return scaling(data, options, cells.mean, cells.deviations(data.x));
}

ScaleModel prepare(const Dataset& data, const step::MinMax& options) {
  const CellSummary cells(data.x);
  return scaling(data, options, cells.low, cells.width);
}

ScaleModel prepare(const Dataset& data, const step::Pareto& options) {
  const CellSummary cells(data.x);
  return scaling(data, options, cells.mean, cells.deviations(data.x).cwiseSqrt());
}

LogModel prepare(const Dataset& data, const step::Log& options) {
  requireRange("offset", options.offset, -kLargestValue, kLargestValue);
  if (!std::isnormal(std::log(options.base))) {
    fail(ErrorCode::InvalidOption, "not-a-base", R"("base" must be a positive number other than 1, not {value}.)",
         {{"value", options.base}});
  }
  return {onColumns(data, options.columns, Takes::Quantities), options.offset, options.base, options};
}

SnvModel prepare(const Dataset& data, const step::Snv& options) {
  SnvModel model{onColumns(data, options.columns, Takes::Quantities)};
  model.options = options;
  if (model.columns.size() < 2) {
    fail(ErrorCode::InvalidData, "snv-needs-columns",
         R"("snv" standardises each row, which takes at least 2 columns of numbers, not {columns}.)",
         {{"columns", model.columns.size()}});
  }
  return model;
}

}  // namespace eigenpick
