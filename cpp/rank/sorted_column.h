// A column sorted once into runs of equal values, from which ranks, bins, neighbours and grids all follow.
#pragma once

#include "core/matrix.h"

namespace eigenpick::ranking {

/// A vector, or a column of a table, with no copy.
using ColumnView = Eigen::Ref<const Vector, 0, Eigen::InnerStride<>>;

/// Rows listed group by group: group g is rows[starts[g]] up to rows[starts[g + 1]].
struct Groups {
  Indices rows;
  Indices starts;

  Index count() const { return std::ssize(starts) - 1; }
  Index size(Index group) const { return starts[group + 1] - starts[group]; }
  Index total() const { return std::ssize(rows); }
  /// Each row's group.
  Indices codes() const;
};

/// Groups these rows by their entries in `codes`, which are below `levels`. Keeps their order inside a group.
Groups groupBy(const Indices& codes, Index levels, const Indices& rows);

/// Its groups are the runs of equal values, ascending. A column that varies only by rounding is one run.
struct SortedColumn : Groups {
  explicit SortedColumn(const ColumnView& column);

  /// How many rows lie within `reach` of a run's value, its own among them.
  Index countWithin(Index run, double reach) const;

  /// One for each run.
  std::vector<double> values;
};

}  // namespace eigenpick::ranking
