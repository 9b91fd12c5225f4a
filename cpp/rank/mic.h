// The maximal information coefficient: the most information that any grid of at most n^alpha cells holds, each
// divided by ln min(rows, columns). In the approximation of Reshef et al. (2011), one axis is cut into equal counts
// and the best cuts of the other are found by dynamic programming; then the axes change places.
//
// Three or more classes or levels have no order, so they are the grid's rows as they stand.
#pragma once

#include "rank/rankings.h"
#include "rank/scores.h"

namespace eigenpick::ranking {

Scores mic(const Supervised& problem, const Mic& options);

}  // namespace eigenpick::ranking
