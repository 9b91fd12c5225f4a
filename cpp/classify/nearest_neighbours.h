// The k-NN classifier, which is its training rows.
#pragma once

#include "core/fields.h"
#include "core/matrix.h"

namespace eigenpick {

struct NearestNeighbours {
  RowMatrix x;
  Indices labels;
  Index k = 1;
  EIGENPICK_FIELDS(x, labels, k)

  /// A row per query, with each class's share of the vote.
  RowMatrix shares(const RowMatrix& queries, Index classCount) const;
};

/// A power of two that brings the widest column's range near 1, so that squared distances survive tiny units.
double distanceUnit(const RowMatrix& x);

}  // namespace eigenpick
