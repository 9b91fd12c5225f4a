#include "criterion/criterion.h"

#include "core/subset.h"

namespace eigenpick {

Vector Criterion::scoreAdditions(const Indices& subset, const Indices& candidates, Wanted /*wanted*/) {
  Vector scores(candidates.size());
  for (Index i = 0; i < scores.size(); ++i) scores[i] = score(with(subset, candidates[i]));
  return scores;
}

Vector Criterion::scoreRemovals(const Indices& subset, const Indices& candidates, Wanted /*wanted*/) {
  Vector scores(candidates.size());
  for (Index i = 0; i < scores.size(); ++i) scores[i] = score(without(subset, candidates[i]));
  return scores;
}

}  // namespace eigenpick
