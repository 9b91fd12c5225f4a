// The low-rank factors of a criterion's terms, kept in step with a changing subset.
#pragma once

#include <vector>

#include "criterion/covariance.h"
#include "criterion/low_rank_factor.h"

namespace eigenpick {

/// A matrix that a criterion inverts, with its right-hand sides.
struct Term {
  SharedCovariance m;
  Matrix h;
};

class LowRankState {
 public:
  /// Subsets are positions in `columns`.
  LowRankState(const std::vector<Term>& terms, const Indices& columns);

  void moveTo(const Indices& subset);
  /// The column of the factors that each candidate's addition (sign 1) or removal (−1) changes; −1 for none.
  Indices places(Indices candidates, int sign) const;

  std::vector<LowRankFactor> factors;

 private:
  /// The first copy of each column, which stands for it in the factors; −1 for a column that is zero.
  Indices originals_;
  /// For each original, how many of its copies the subset has.
  Indices copies_;
  /// The steps left before the factors are computed afresh.
  Index stepsLeft_ = 0;
};

}  // namespace eigenpick
