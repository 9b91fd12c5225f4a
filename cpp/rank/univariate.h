// Rankings from the moments and the ranks of each column alone.
#pragma once

#include "rank/scores.h"

namespace eigenpick::ranking {

/// Divides by n.
Scores variances(const Dataset& data);

Scores variationRatios(const Dataset& data);

/// F = (Sb / (classes − 1)) / (Sw / (n − classes))
Scores anova(const Dataset& data, Warnings& warnings);

/// F = (n − 2) r² / (1 − r²), the test of a straight line.
Scores regressionF(const Supervised& problem);

Scores pearson(const Supervised& problem);

/// Pearson's r between ranks, in which equal values share their mean rank.
Scores spearman(const Supervised& problem);

}  // namespace eigenpick::ranking
