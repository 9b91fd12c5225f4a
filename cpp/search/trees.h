// The two trees of branch and bound.
#pragma once

#include "search/tally.h"

namespace eigenpick {

/// The tree of Narendra and Fukunaga (1977): all features at the root and one dropped at each level, values rising to
/// the right, the rightmost path first.
void searchTextbookTree(Observer& observer);

/// Decides one feature at a node, taking it before dropping it.
void searchFastTree(Observer& observer);

struct TreeCost {
  double evaluations;
  double seconds;
};

/// What the fast tree costs: as measured, if it ends at once, and otherwise by Knuth's estimate from random walks down
/// it. Nothing if `seconds` do not suffice for walks wide enough to trust.
std::optional<TreeCost> probeFastTree(Observer& observer, double seconds);

}  // namespace eigenpick
