// The seam between criteria and searches. A search asks what every candidate would add to a subset, or cost it; a
// criterion answers from state that it keeps for the last subset it saw. Successive subsets mostly differ by a
// feature or two, so that state is updated, not rebuilt.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// Which scores a search needs exactly. A criterion may report any other as −∞ and spare the work.
struct Wanted {
  /// Scores below this are of no use.
  double atLeast = -kInfinity;
  /// Only the largest score matters, with those that tie with it.
  bool bestOnly = false;
};

/// Subsets and candidates are ascending column indices. Larger scores are better, and none is NaN.
class Criterion {
 public:
  virtual ~Criterion() = default;

  /// The score computed directly, with no drift from updates. The subset may be empty.
  virtual double score(const Indices& subset) = 0;

  /// The score of `subset` with each candidate added. By default, `score` for each.
  virtual Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted);

  /// The score of `subset` with each candidate removed. By default, `score` for each.
  virtual Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted);

  /// Roughly the arithmetic operations that one candidate takes beside a subset of this size.
  virtual double candidateCost(Index size) const = 0;
};

}  // namespace eigenpick
