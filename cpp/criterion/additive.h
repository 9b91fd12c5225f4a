// Criteria made of sums over the features: J1, J4 and the Euclidean distance.
#pragma once

#include <memory>

#include "criterion/criterion.h"
#include "criterion/pairs.h"

namespace eigenpick {

std::unique_ptr<Criterion> makeTotalScatter(const ClassStatistics& statistics);
std::unique_ptr<Criterion> makeTraceRatio(const ClassStatistics& statistics);
std::unique_ptr<Criterion> makeEuclidean(const ClassStatistics& statistics, const ClassPairs& pairs);

}  // namespace eigenpick
