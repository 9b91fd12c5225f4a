#include "search/leaderboard.h"

#include "core/ties.h"

namespace eigenpick {
namespace {

bool precedes(const Indices& subset, double score, const ScoredSubset& other) {
  return exceeds(score, other.score) || (!exceeds(other.score, score) && subset < other.features);
}

}  // namespace

bool Leaderboard::admits(const Indices& subset, double score) const {
  return !isFull() || precedes(subset, score, entries_.back());
}

bool Leaderboard::holds(const Indices& subset) const {
  return std::ranges::find(entries_, subset, &ScoredSubset::features) != entries_.end();
}

bool Leaderboard::offer(const ScoredSubset& entry) {
  if (!admits(entry.features, entry.score) || holds(entry.features)) return false;
  const auto follows = [&](const ScoredSubset& other) { return precedes(entry.features, entry.score, other); };
  entries_.insert(std::ranges::find_if(entries_, follows), entry);
  if (std::ssize(entries_) > capacity_) entries_.pop_back();
  if (isFull()) threshold_ = lowestTie(entries_.back().score);
  return true;
}

}  // namespace eigenpick
