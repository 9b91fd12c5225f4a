#include "core/sample.h"

#include <cmath>

#include "core/random.h"
#include "core/subset.h"

namespace eigenpick {

Indices sampleRows(const Dataset& data, double count, Index seed) {
  constexpr double kLeastOfClass = 5;
  // The last stratum holds the rows with no class.
  std::vector<Indices> strata(data.classes.size() + 1);
  for (Index i = 0; i < data.rows(); ++i) {
    (data.hasLabels() && data.labels[i] != kUnlabelled ? strata[data.labels[i]] : strata.back()).push_back(i);
  }
  Random random(seed);
  Indices rows;
  for (Indices& stratum : strata) {
    const double size = stratum.size();
    const double wanted = std::min(size, std::max(kLeastOfClass, std::round(size * count / data.rows())));
    const Indices drawn = random.sample(std::move(stratum), static_cast<Index>(wanted));
    rows.insert(rows.end(), drawn.begin(), drawn.end());
  }
  return sorted(std::move(rows));
}

}  // namespace eigenpick
