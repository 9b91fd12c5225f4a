// Columns that are scaled and shifted copies of each other. Shrinkage would let a copy count as a second column, so the
// first of them stands for all.
#pragma once

#include "core/moments.h"

namespace eigenpick {

class Copies {
 public:
  /// A copy differs from its original by under the share `tolerance` of its variance.
  Copies(const ClassStatistics& statistics, double tolerance);

  /// These columns, less those that copy an earlier one among them.
  Indices distinct(const Indices& columns) const;

  /// Shares each original's row of weights equally among its copies, so that it does not matter which came first.
  void share(Matrix& weights) const;

  /// For each column: the first of which it is a copy, which may be itself; whether it is that one's negative, as ±1;
  /// and how many columns have that original.
  Indices originals;
  Vector signs;
  Vector counts;
};

}  // namespace eigenpick
