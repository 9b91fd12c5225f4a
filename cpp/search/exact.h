// Searches that prove their subset the best. They cut only on upper bounds that cover rounding, and the observer
// recomputes every score that it keeps.
#pragma once

#include "search/observer.h"

namespace eigenpick {

void searchExhaustively(Observer& observer);

/// The tree of Narendra and Fukunaga (1977): all features at the root and one dropped at each level, values rising to
/// the right, the rightmost path first.
void searchTextbookTree(Observer& observer);

/// Decides one feature at a node, taking it before dropping it.
void searchFastTree(Observer& observer);

struct TreeCost {
  double evaluations;
  double seconds;
};

/// Knuth's estimate of the fast tree, from random walks down it.
TreeCost probeFastTree(Observer& observer);

}  // namespace eigenpick
