// Original features chosen through principal components. No labels are used.
#pragma once

#include "rank/rankings.h"
#include "rank/scores.h"

namespace eigenpick::ranking {

/// From the first component on, keeps the remaining feature with the largest weight in it (Jolliffe's B4).
/// A feature scores the share of the variance that its component holds.
Scores pcaKey(const Dataset& data, const PcaKey& options);

/// From the last component back, discards the remaining feature with the largest weight in it (Jolliffe's B2).
/// Scores as pcaKey does.
Scores pcaDiscard(const Dataset& data, const PcaDiscard& options);

/// Clusters the features by their loadings and keeps the one nearest to each centre, which scores the share of the
/// variance that its cluster holds; the others score their own. By default there is a cluster for each component.
Scores pcaCluster(const Dataset& data, const PcaCluster& options, std::optional<Index> clusters);

}  // namespace eigenpick::ranking
