#include "criterion/pairs.h"

#include <cmath>

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {

ClassPairs::ClassPairs(const ClassStatistics& statistics, criterion::Combine combine) {
  const Index classCount = statistics.classCount();
  requireMemory(0.5 * classCount * classCount * (statistics.dimension() + 2));
  for (Index i = 0; i < classCount; ++i) {
    for (Index j = i + 1; j < classCount; ++j) classes.emplace_back(i, j);
  }
  differences.resize(statistics.dimension(), count());
  weights.resize(count());
  for (Index pair = 0; pair < count(); ++pair) {
    const auto [i, j] = classes[pair];
    differences.col(pair) = statistics.offsets.col(i) - statistics.offsets.col(j);
    weights[pair] = combine == criterion::Combine::Mean ? statistics.priors[i] * statistics.priors[j] : 1;
  }
  if (combine == criterion::Combine::Mean) weights /= weights.sum();
  if (combine == criterion::Combine::Min && count() > 1) weights.resize(0);
  for (Index j = 0; j < statistics.dimension(); ++j) {
    if (statistics.kinds[j] == ColumnKind::Separating) separators.push_back(j);
  }
}

Vector ClassPairs::combine(const Matrix& distances) const {
  if (takesWorst()) return distances.rowwise().minCoeff();
  Vector sum = Vector::Zero(distances.rows());
  for (Index pair = 0; pair < count(); ++pair) sum += weights[pair] * distances.col(pair);
  return sum;
}

bool ClassPairs::isSeparated(Index pair, const Indices& columns) const {
  return std::ranges::any_of(separators,
                             [&](Index j) { return contains(columns, j) && std::abs(differences(j, pair)) > kTie; });
}

void ClassPairs::markSeparated(Matrix& distances, const Indices& subset, const Indices& candidates, int sign) const {
  if (separators.empty()) return;
  for (Index i = 0; i < distances.rows(); ++i) {
    const Indices columns = sign > 0 ? with(subset, candidates[i]) : without(subset, candidates[i]);
    for (Index pair = 0; pair < count(); ++pair) {
      if (isSeparated(pair, columns)) distances(i, pair) = kInfinity;
    }
  }
}

}  // namespace eigenpick
