#include "core/neighbours.h"

#include <algorithm>

namespace eigenpick {

void keepNearest(std::vector<Neighbour>& candidates, Index k) {
  if (candidates.empty()) return;
  // Each candidate stands for at least one row, so the k-th row is among the first k candidates.
  const auto sortedEnd = candidates.begin() + std::min<Index>(k, std::ssize(candidates));
  std::ranges::partial_sort(candidates, sortedEnd, {}, &Neighbour::distance);
  auto last = candidates.begin();
  for (double rows = last->weight; rows < k && last + 1 != sortedEnd; rows += last->weight) ++last;
  const double low = last->distance * (1 - kSameDistance);
  const double high = last->distance * (1 + kSameDistance);
  std::erase_if(candidates, [&](const Neighbour& candidate) { return candidate.distance > high; });

  double places = k;
  double tied = 0;
  for (const Neighbour& candidate : candidates) {
    if (candidate.distance < low) {
      places -= candidate.weight;
    } else {
      tied += candidate.weight;
    }
  }
  if (tied <= places) return;
  for (Neighbour& candidate : candidates) {
    if (candidate.distance >= low) candidate.weight *= places / tied;
  }
}

}  // namespace eigenpick
