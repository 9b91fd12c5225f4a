#include "core/ties.h"

namespace eigenpick {

Index bestIndex(const double* scores, Index count) {
  const double best = *std::max_element(scores, scores + count);
  Index i = 0;
  while (exceeds(best, scores[i])) ++i;
  return i;
}

Indices bestFirst(const Vector& scores) {
  Indices order = firstIndices(scores.size());
  std::ranges::sort(order, [&](Index a, Index b) { return scores[a] > scores[b]; });
  for (auto run = order.begin(); run != order.end();) {
    const auto end = std::find_if(run, order.end(), [&](Index i) { return exceeds(scores[*run], scores[i]); });
    std::sort(run, end);
    run = end;
  }
  return order;
}

}  // namespace eigenpick
