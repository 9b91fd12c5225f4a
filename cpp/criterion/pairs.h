// The pairs of classes, and how their distances combine into one score.
#pragma once

#include <utility>
#include <vector>

#include "core/moments.h"
#include "criterion/criteria.h"

namespace eigenpick {

class ClassPairs {
 public:
  ClassPairs(const ClassStatistics& statistics, criterion::Combine combine);

  Index count() const { return std::ssize(classes); }
  bool takesWorst() const { return weights.size() == 0; }

  /// One score for each row of distances, which has a column per pair.
  Vector combine(const Matrix& distances) const;

  /// Whether one of these columns tells the pair apart with no spread inside the classes.
  bool isSeparated(Index pair, const Indices& columns) const;
  /// Sets to ∞ the distances of the pairs that `subset` separates once each candidate is added (sign 1) or removed
  /// (−1).
  void markSeparated(Matrix& distances, const Indices& subset, const Indices& candidates, int sign) const;

  std::vector<std::pair<Index, Index>> classes;
  /// m_i − m_j, a column per pair.
  Matrix differences;
  /// Empty when the worst pair counts alone.
  Vector weights;
  /// The separating columns that count. A search clears this to set them aside.
  Indices separators;
};

}  // namespace eigenpick
