// The pairs of classes, and how their distances combine into one score. Nothing here grows with the number of pairs.
#pragma once

#include "criterion/contract.h"

namespace eigenpick {

struct ClassPair {
  Index first;
  Index second;
  /// Its place among the pairs, in the order of their visit.
  Index position;
};

class ClassPairs {
 public:
  ClassPairs(const ClassStatistics& statistics, Combine combine);

  Index classCount() const { return statistics_.classCount(); }
  double count() const { return 0.5 * classCount() * (classCount() - 1); }
  bool takesWorst() const { return weights_.size() == 0; }

  template <class Visit>
  void forEach(Visit visit) const {
    for (ClassPair pair{0, 0, 0}; pair.first < classCount(); ++pair.first) {
      for (pair.second = pair.first + 1; pair.second < classCount(); ++pair.second, ++pair.position) visit(pair);
    }
  }

  /// Combined scores for so many candidates before any pair, and the addition of one pair's distances to them.
  Vector start(Index candidates) const { return Vector::Constant(candidates, takesWorst() ? kInfinity : 0); }
  void add(Vector& combined, const ClassPair& pair, const Vector& distances) const;
  /// What distances of 1 would combine to.
  double totalWeight() const;

  /// H with H Hᵀ the weighted sum of δδᵀ over the differences δ of the pairs' means. Not for the worst pair.
  Matrix weightedDifferences() const;

  /// Whether these columns tell every pair apart with no spread inside the classes.
  bool areAllSeparatedBy(const Indices& columns) const;

  /// Sets to ∞ the pair's distance where `subset` separates it once each candidate is added (sign 1) or removed (−1).
  void markSeparated(Vector& distances, const ClassPair& pair, const Indices& subset, const Indices& candidates,
                     int sign) const;

  /// The separating columns that count. A search clears this to set them aside.
  Indices separators;

 private:
  bool isSeparated(const ClassPair& pair, const Indices& columns) const;

  const ClassStatistics& statistics_;
  /// A pair weighs the product of its classes' entries. Empty when the worst pair counts alone.
  Vector weights_;
};

}  // namespace eigenpick
