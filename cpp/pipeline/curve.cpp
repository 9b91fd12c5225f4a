#include "pipeline/curve.h"

#include <algorithm>

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

Indices bestRanked(const Ranking& fitted, Index count) {
  const RankMethod& method = fitted.options.method.value_or(RankMethod{});
  // Clusters change with their number, and the filters' order means nothing past what they kept.
  if (std::holds_alternative<ranking::PcaCluster>(method)) return {};
  const bool filters = fitted.redundancy || fitted.representatives;
  if (count > std::ssize(filters ? fitted.features : fitted.order)) return {};
  return sorted({fitted.order.begin(), fitted.order.begin() + count});
}

Indices bestOnPath(const Selection& fitted, Index count) {
  Indices current;
  ScoredSubset best;
  for (const PathStep& move : fitted.path) {
    current = unionOf(difference(current, move.removed), move.added);
    if (move.size == count && (best.features.empty() || exceeds(move.score, best.score))) best = {current, move.score};
  }
  return best.features;
}

}  // namespace

Index sizeOf(const StepModel& model) {
  const auto* selection = std::get_if<Selection>(&model);
  if (selection && selection->groups) return std::ssize(*selection->groups);
  return std::visit([](const auto& fitted) { return std::ssize(fitted.outputNames); }, model);
}

Indices columnsAt(const StepModel& model, Index count) {
  if (const auto* ranking = std::get_if<Ranking>(&model)) return bestRanked(*ranking, count);
  if (const auto* selection = std::get_if<Selection>(&model)) return bestOnPath(*selection, count);
  return firstIndices(count <= sizeOf(model) ? count : 0);
}

Indices roundCounts(Index most) {
  Indices counts{1, 2, 3, 5, 7, 10, 15, 20, 30, 50};
  for (Index power = 100; power < most; power *= 10) {
    for (const Index factor : {1, 2, 5}) counts.push_back(factor * power);
  }
  std::erase_if(counts, [&](Index count) { return count >= most; });
  counts.push_back(most);
  return counts;
}

}  // namespace eigenpick
