// Statistics of the cells that are not missing.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// Of each column of a table. A constant column has no width or deviation, and an empty one is a constant 0.
struct CellSummary {
  explicit CellSummary(const RowMatrix& x);
  /// Divides by n − 1.
  Vector deviations(const RowMatrix& x) const;

  Vector count;
  Vector mean;
  Vector low;
  Vector width;
};

/// Both are 0 for an empty column. The mode is the least of the commonest values.
double columnMedian(const RowMatrix& x, Index column);
double columnMode(const RowMatrix& x, Index column);

}  // namespace eigenpick
