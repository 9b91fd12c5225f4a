// The table of rankings. docs/rankings.md defines each.
#pragma once

#include "criterion/criteria.h"
#include "forest/importance.h"
#include "lasso/lasso.h"
#include "pls/vip.h"
#include "rank/component_choice.h"
#include "rank/discrete_filters.h"
#include "rank/mic.h"
#include "rank/mutual_information.h"
#include "rank/relieff.h"
#include "rank/univariate.h"
#include "svm/rfe.h"

namespace eigenpick {

template <IsRanking... Methods>
using RankingTable = Extend<CriterionMethod, Methods...>;

/// A criterion scores each feature alone.
using RankMethod =
    RankingTable<ranking::Variance, ranking::VariationRatio, ranking::Anova, ranking::Pearson, ranking::Spearman,
                 ranking::Chi2, ranking::MutualInformation, ranking::Mic, ranking::ReliefF, ranking::Fcbf,
                 ranking::Mrmr, ranking::Rfe, ranking::Forest, ranking::Lasso, ranking::Vip, ranking::PcaKey,
                 ranking::PcaDiscard, ranking::PcaCluster>;

/// A criterion's follow from its own.
RankingTraits traitsOf(const RankMethod& method);

}  // namespace eigenpick
