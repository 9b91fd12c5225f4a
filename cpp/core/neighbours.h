// The k nearest rows. Rows at the same distance share the last places equally, so row order changes no result.
#pragma once

#include <vector>

#include "core/matrix.h"

namespace eigenpick {

/// Distances within this share of each other are the same.
inline constexpr double kSameDistance = 1e-9;
/// The same rule for squared distances.
inline constexpr double kSameSquaredDistance = 2 * kSameDistance;

struct Neighbour {
  Index row;
  double distance;
  /// How much of a place the row holds: 1, or less where rows share the last places.
  double weight = 1;
};

/// Keeps the k nearest candidates, and all that tie with the k-th, in no particular order. Their weights then sum to
/// k, or to the number of candidates if that is less. A candidate that comes with weight w stands for w equal rows.
void keepNearest(std::vector<Neighbour>& candidates, Index k);

}  // namespace eigenpick
