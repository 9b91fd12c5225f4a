// Mutual information in nats, from the distance to each row's k-th neighbour: Ross's estimate between a quantity and
// levels, Kraskov, Stögbauer and Grassberger's between two quantities, and plain counts between levels.
//
// Values are never jittered. Where rows tie at the radius, k and the counts include them all. At a radius of 0
// the row itself is among them; leaving it out would lower the estimate by about (values × classes) / n.
#pragma once

#include "rank/rankings.h"
#include "rank/scores.h"

namespace eigenpick::ranking {

/// From 0 to the entropy of the outcome.
Scores mutualInformation(const Supervised& problem, const MutualInformation& options);

}  // namespace eigenpick::ranking
