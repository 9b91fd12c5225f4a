#include "search/observer.h"

#include <cmath>
#include <utility>

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

constexpr double kSecondsPerReport = 0.05;
constexpr Index kMostTraceEntries = 5000;
constexpr Index kMostTraceNumbers = 500'000;

}  // namespace

Indices stepped(const Indices& subset, Index candidate, Action action) {
  return action == Action::Add ? with(subset, candidate) : without(subset, candidate);
}

double upperBoundOf(Criterion& criterion, const Indices& subset) {
  return criterion.scoreAdditions(without(subset, subset.back()), {subset.back()}, {.upperBounds = true})[0];
}

double binomial(Index n, Index k) {
  double result = k < 0 || k > n ? 0 : 1;
  for (Index i = 1; i <= std::min(k, n - k); ++i) result = std::round(result * (n - i + 1) / i);
  return result;
}

Observer::Observer(Criterion& criterion, Index units, const SelectOptions& options, const Stopwatch& clock,
                   std::function<bool(const Observer&)> report)
    : criterion(criterion),
      units(units),
      options(options),
      clock(clock),
      largest(units),
      boards(units + 1, Leaderboard(options.keep)),
      best(units + 1),
      mostEvaluations_(options.maxEvaluations.value_or(kInfinity)),
      report_(std::move(report)) {
  if (options.trace) trace.emplace();
}

void Observer::setDeadline(double seconds) {
  deadline_ = seconds;
  roundsPerClock_ = roundsLeft_ = 1;
}

void Observer::stop(StopReason reason) {
  stopReason = reason;
  throw SearchStopped();
}

void Observer::checkBudgets(double count) {
  roundsLeft_ = 0;
  if (path.empty()) return;
  if (evaluations + count > mostEvaluations_) stop(StopReason::MaxEvaluations);
  const double elapsed = clock.seconds();
  roundsLeft_ = roundsPerClock_ = elapsed - lastClock_ < 2e-4 ? std::min<Index>(2 * roundsPerClock_, 128) : 1;
  lastClock_ = elapsed;
  if (elapsed >= deadline_) stop(StopReason::TimeLimit);
  if (!report_ || elapsed < nextReport_) return;
  nextReport_ = elapsed + kSecondsPerReport;
  if (!report_(*this)) stop(StopReason::Stopped);
}

double Observer::score(const Indices& subset) {
  spend(1);
  return criterion.score(subset);
}

bool Observer::fitsTrace(Index numbers) {
  if (!isTracing()) return false;
  tracedNumbers_ += numbers;
  trace->truncated =
      tracedNumbers_ > kMostTraceNumbers || std::ssize(trace->steps) + std::ssize(trace->nodes) >= kMostTraceEntries;
  return !trace->truncated;
}

/// A round that would take much of a time limit goes in pieces, with a look at the clock after each.
Vector Observer::scoreInTime(const Indices& subset, const Indices& candidates, Action action, Wanted wanted) {
  constexpr double kShortestPiece = 0.02;
  const auto scoreAll = [&](const Indices& some) {
    return action == Action::Add ? criterion.scoreAdditions(subset, some, wanted)
                                 : criterion.scoreRemovals(subset, some, wanted);
  };
  if (std::isinf(deadline_)) return scoreAll(candidates);
  const Index count = std::ssize(candidates);
  const double affordable =
      std::max(kShortestPiece, deadline_ / 10) * kOperationsPerSecond / criterion.candidateCost(std::ssize(subset));
  if (affordable >= count) return scoreAll(candidates);

  const Index piece = std::max<Index>(1, static_cast<Index>(affordable));
  Vector scores(count);
  for (Index done = 0; done < count; done += piece) {
    if (done > 0 && clock.seconds() >= deadline_) {
      // An unfinished round counts only if it must supply the subset.
      evaluations -= path.empty() ? count - done : count;
      const Index leader = bestIndex(scores.data(), done);
      if (path.empty()) moveTo({stepped(subset, candidates[leader], action), scores[leader]});
      stop(StopReason::TimeLimit);
    }
    const Index length = std::min(piece, count - done);
    scores.segment(done, length) = scoreAll({candidates.begin() + done, candidates.begin() + done + length});
  }
  return scores;
}

Vector Observer::scoreCandidates(const Indices& subset, const Indices& candidates, Action action, Wanted wanted) {
  spend(candidates.size());
  const bool traced = fitsTrace(std::ssize(subset) + 2 * std::ssize(candidates));
  if (traced) wanted = {.upperBounds = wanted.upperBounds};
  Vector scores = scoreInTime(subset, candidates, action, wanted);
  if (traced) trace->steps.push_back({action, subset, candidates, scores});
  return scores;
}

void Observer::choose(Index candidate) {
  if (isTracing()) trace->steps.back().chosen = candidate;
}

Index Observer::addNode(TraceNode node) {
  if (!fitsTrace(std::ssize(node.features))) return -1;
  trace->nodes.push_back(std::move(node));
  return std::ssize(trace->nodes) - 1;
}

void Observer::moveTo(const ScoredSubset& position) {
  const auto& [subset, score] = position;
  path.push_back(
      {std::ssize(subset), score, difference(subset, position_), difference(position_, subset), evaluations});
  position_ = subset;
  auto& record = best[subset.size()];
  if (!record || exceeds(score, record->score)) record = Record{score, std::ssize(path) - 1};
}

ScoredSubset Observer::bestOfSize(Index size) const {
  std::vector<bool> held(units);
  for (const Index unit : position_) held[unit] = true;
  for (Index step = std::ssize(path) - 1; step > best[size]->step; --step) {
    for (const Index unit : path[step].added) held[unit] = false;
    for (const Index unit : path[step].removed) held[unit] = true;
  }
  Indices subset = firstIndices(units);
  std::erase_if(subset, [&](Index unit) { return !held[unit]; });
  return {std::move(subset), best[size]->score};
}

bool Observer::offer(const Indices& subset, double score) {
  Leaderboard& kept = boards[subset.size()];
  if (!kept.admits(subset, score) || kept.holds(subset)) return false;
  const ScoredSubset entry{subset, criterion.drifts() ? criterion.score(subset) : score};
  if (!kept.offer(entry)) return false;
  if (kept.entries().front().features == subset) {
    best[subset.size()].reset();
    moveTo(entry);
  }
  return true;
}

void Observer::offerAll(const Indices& subset, const Indices& candidates, Action action, const Vector& scores) {
  const Leaderboard& kept = boards[std::ssize(subset) + (action == Action::Add ? 1 : -1)];
  for (Index i = 0; i < scores.size(); ++i) {
    if (scores[i] >= kept.threshold()) offer(stepped(subset, candidates[i], action), scores[i]);
  }
}

void Observer::noteAll(const Indices& subset, const Indices& candidates, Action action, const Vector& scores) {
  Leaderboard& kept = boards[std::ssize(subset) + (action == Action::Add ? 1 : -1)];
  for (Index i = 0; i < scores.size(); ++i) {
    if (scores[i] >= kept.threshold()) kept.offer({stepped(subset, candidates[i], action), scores[i]});
  }
}

}  // namespace eigenpick
