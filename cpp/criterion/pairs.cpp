#include "criterion/pairs.h"

#include <cmath>

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {

ClassPairs::ClassPairs(const ClassStatistics& statistics, Combine combine) : statistics_(statistics) {
  if (combine == Combine::Mean) {
    weights_ = statistics.priors;
    weights_ /= std::sqrt(totalWeight());
  } else if (combine == Combine::Sum || classCount() == 2) {
    weights_.setOnes(classCount());
  }
  for (Index j = 0; j < statistics.dimension(); ++j) {
    if (statistics.kinds[j] == ColumnKind::Separating) separators.push_back(j);
  }
}

void ClassPairs::add(Vector& combined, const ClassPair& pair, const Vector& distances) const {
  if (takesWorst()) {
    combined = combined.cwiseMin(distances);
  } else {
    combined += weights_[pair.first] * weights_[pair.second] * distances;
  }
}

double ClassPairs::totalWeight() const {
  if (takesWorst()) return 1;
  double total = 0;
  for (double earlier = 0; const double weight : weights_) {
    total += earlier * weight;
    earlier += weight;
  }
  return total;
}

// Σ_{i<j} w_i w_j δδᵀ is Σ w times the scatter of the means under the weights w.
Matrix ClassPairs::weightedDifferences() const {
  return statistics_.betweenFactor(weights_) * std::sqrt(weights_.sum());
}

bool ClassPairs::isSeparated(const ClassPair& pair, const Indices& columns) const {
  return std::ranges::any_of(separators, [&](Index j) {
    return contains(columns, j) &&
           std::abs(statistics_.offsets(j, pair.first) - statistics_.offsets(j, pair.second)) > kTie;
  });
}

bool ClassPairs::areAllSeparatedBy(const Indices& columns) const {
  bool all = !separators.empty();
  if (all) forEach([&](const ClassPair& pair) { all = all && isSeparated(pair, columns); });
  return all;
}

void ClassPairs::markSeparated(Vector& distances, const ClassPair& pair, const Indices& subset,
                               const Indices& candidates, int sign) const {
  for (Index i = 0; !separators.empty() && i < distances.size(); ++i) {
    if (isSeparated(pair, sign > 0 ? with(subset, candidates[i]) : without(subset, candidates[i])))
      distances[i] = kInfinity;
  }
}

}  // namespace eigenpick
