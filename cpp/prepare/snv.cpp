#include "prepare/snv.h"

#include "prepare/cell_summary.h"

namespace eigenpick {

Dataset SnvModel::apply(const Dataset& data) const {
  const RowMatrix samples = samplesOf(data);
  const CellSummary cells(samples);
  const Vector deviations = cells.deviations(samples);
  return changed(data, [&](double cell, Index row, Index) {
    return (cell - cells.mean[row]) / (deviations[row] > 0 ? deviations[row] : 1);
  });
}

}  // namespace eigenpick
