// A table as the ranks of its values, which is all that growing a tree needs. Every tree of a forest shares it.
#pragma once

#include <cstdint>

#include "core/matrix.h"

namespace eigenpick::forest {

using Rank = std::uint16_t;

struct RankedColumn {
  /// Its place in the table.
  Index column;
  /// By row, from 0. Equal values share a rank, and so do neighbours in a column with more values than a Rank counts.
  std::vector<Rank> ranks;
  Index levels;
  /// The least distance between two of its values.
  double resolution;
};

/// Leaves out the constant columns.
std::vector<RankedColumn> rankColumns(const RowMatrix& x);

}  // namespace eigenpick::forest
