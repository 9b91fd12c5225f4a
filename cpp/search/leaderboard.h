// The best subsets of one size. Among equal scores, the first in dictionary order leads.
#pragma once

#include "search/record.h"

namespace eigenpick {

class Leaderboard {
 public:
  explicit Leaderboard(Index capacity) : capacity_(capacity) {}

  /// No lower score can enter: the last entry's, less a tie, or −∞ while there is room.
  double threshold() const { return threshold_; }
  bool isFull() const { return std::ssize(entries_) == capacity_; }
  /// Whether a subset with this score would be good enough.
  bool admits(const Indices& subset, double score) const;
  bool holds(const Indices& subset) const;
  /// Returns whether the subset entered.
  bool offer(const ScoredSubset& entry);

  /// Best first.
  const std::vector<ScoredSubset>& entries() const { return entries_; }

 private:
  Index capacity_;
  std::vector<ScoredSubset> entries_;
  double threshold_ = -kInfinity;
};

}  // namespace eigenpick
