#include "prepare/impute.h"

#include <cmath>

#include "prepare/cell_summary.h"

namespace eigenpick {

ImputeModel step::Impute::fit(const Dataset& data) const {
  ImputeModel model{onColumns(data, columns, Takes::Any)};
  model.options = *this;
  model.fills.resize(std::ssize(model.columns));
  const CellSummary cells(data.x);
  for (Index k = 0; k < model.fills.size(); ++k) {
    const Index j = model.columns[k];
    if (data.isCategory(j) || method == Fill::MostFrequent) {
      model.fills[k] = columnMode(data.x, j);
    } else {
      model.fills[k] = method == Fill::Median ? columnMedian(data.x, j) : cells.mean[j];
    }
    model.missing.push_back(data.rows() - static_cast<Index>(cells.count[j]));
    if (cells.count[j] > 0) continue;
    model.warnings.push_back(notice("nothing-to-impute-from",
                                    "\"{column}\" has no value in the rows fitted on, so it is filled with a constant.",
                                    {{"column", data.name(j)}}));
  }
  return model;
}

Dataset ImputeModel::apply(const Dataset& data) const {
  requireEach(fills);
  return changed(data, [&](double cell, Index, Index k) { return std::isnan(cell) ? fills[k] : cell; });
}

}  // namespace eigenpick
