#include "prepare/normalize.h"

#include <cmath>

#include "prepare/cell_summary.h"

namespace eigenpick {

NormalizeModel step::Normalize::fit(const Dataset& data) const {
  NormalizeModel model{alongRows(name, data, columns), {}, *this};
  if (method == RowSize::Sum) return model;
  model.reference.resize(std::ssize(model.columns));
  for (Index k = 0; k < model.reference.size(); ++k) model.reference[k] = columnMedian(data.x, model.columns[k]);
  return model;
}

Dataset NormalizeModel::apply(const Dataset& data) const {
  RowMatrix samples = samplesOf(data);
  Vector sizes = Vector::Zero(data.rows());
  if (reference.size() > 0) {
    requireEach(reference);
    // A reference of 0 gives no quotient.
    for (Index k = 0; k < samples.rows(); ++k) samples.row(k) /= reference[k] != 0 ? reference[k] : kMissing;
    for (Index i = 0; i < data.rows(); ++i) sizes[i] = columnMedian(samples, i);
  } else {
    for (const auto& cells : samples.rowwise()) sizes += cells.array().isNaN().select(0, cells.cwiseAbs()).transpose();
  }
  return changed(data,
                 [&](double cell, Index row, Index) { return std::isnormal(sizes[row]) ? cell / sizes[row] : cell; });
}

}  // namespace eigenpick
