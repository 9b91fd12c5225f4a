// The table of criteria. Larger is better; docs/searching.md gives each formula.
#pragma once

#include "criterion/accuracy.h"
#include "criterion/additive.h"
#include "criterion/custom.h"
#include "criterion/gaussian.h"
#include "criterion/linear.h"

namespace eigenpick {

template <IsCriterion... Methods>
using CriterionTable = std::variant<Methods...>;

using CriterionMethod =
    CriterionTable<criterion::Fisher, criterion::TotalScatter, criterion::LogDetRatio, criterion::TraceRatio,
                   criterion::DetRatio, criterion::Euclidean, criterion::Mahalanobis, criterion::Bhattacharyya,
                   criterion::Chernoff, criterion::JeffriesMatusita, criterion::Divergence, criterion::R2,
                   criterion::Accuracy, criterion::Custom>;

}  // namespace eigenpick
