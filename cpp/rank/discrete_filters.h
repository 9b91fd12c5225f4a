// Rankings on columns cut into intervals.
#pragma once

#include "rank/rankings.h"
#include "rank/scores.h"

namespace eigenpick::ranking {

/// Pearson's test of independence, with no continuity correction.
Scores chi2(const Supervised& problem, const Chi2& options);

/// Yu and Liu's fast correlation-based filter. In order of their symmetric uncertainty with the class, each feature
/// that is left drops the later ones which have at least as much in common with it as with the class.
Scores fcbf(const Supervised& problem, const Fcbf& options);

/// Peng, Long and Ding's minimum redundancy, maximum relevance. Picks up to `count` of the features whose relevance
/// exceeds `threshold`, each time the best by its relevance and its mean mutual information with those picked.
Scores mrmr(const Supervised& problem, const Mrmr& options, Index count, double threshold);

}  // namespace eigenpick::ranking
