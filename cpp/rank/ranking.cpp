#include "rank/ranking.h"

#include "core/conform.h"

namespace eigenpick {

Dataset Ranking::apply(const Dataset& data) const { return keepFeatures(data, features); }

}  // namespace eigenpick
