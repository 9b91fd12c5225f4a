// The one observer of every search: it counts evaluations, enforces the budgets, reports progress, and keeps the best
// subsets, the path and the trace.
#pragma once

#include <functional>

#include "core/progress.h"
#include "criterion/criterion.h"
#include "search/leaderboard.h"
#include "search/select_options.h"

namespace eigenpick {

/// Unwinds a search whose budget is spent. Observer::stopReason says which.
struct SearchStopped {};

class Observer {
 public:
  /// A best score, and the step of the path that reached it. Subsets of every size would take quadratic memory.
  struct Record {
    double score;
    Index step;
  };

  /// `report` passes on progress and returns whether to go on.
  Observer(Criterion& criterion, Index units, const SelectOptions& options, const Stopwatch& clock,
           std::function<bool(const Observer&)> report);

  /// Counts work that is about to be done. Once there is a subset to return, throws SearchStopped if a budget is spent.
  void spend(double count) {
    if (evaluations + count > mostEvaluations_ || --roundsLeft_ <= 0) checkBudgets(count);
    evaluations += count;
  }

  /// In the clock's seconds.
  void setDeadline(double seconds);

  double score(const Indices& subset);
  /// Scores a round of candidates, and traces it.
  Vector scoreCandidates(const Indices& subset, const Indices& candidates, Action action, Wanted wanted);
  /// Marks in the trace which candidate of the last round was taken.
  void choose(Index candidate);

  /// Adds a sequential search's move to the path.
  void moveTo(const ScoredSubset& position);
  /// Proposes a subset with a score, or an upper bound on it. The score is recomputed before it is believed. A new
  /// best subset joins the path. Returns whether the subset is among those kept.
  bool offer(const Indices& subset, double score);
  /// Proposes each candidate of a round.
  void offerAll(const Indices& subset, const Indices& candidates, Action action, const Vector& scores);
  /// Keeps the candidates of a round as runners-up, without moving to any.
  void noteAll(const Indices& subset, const Indices& candidates, Action action, const Vector& scores);

  /// Returns the node's index, or −1 once the trace is full or when there is none.
  Index addNode(TraceNode node);
  bool isTracing() const { return trace && !trace->truncated; }

  /// The best subsets of the wanted size.
  const Leaderboard& board() const { return boards[places]; }
  /// The best subset of a size that has been reached.
  ScoredSubset bestOfSize(Index size) const;
  /// The size to return if the search stops now: the wanted one, or else the last reached.
  Index sizeReached() const { return best[places] ? places : std::ssize(position_); }

  Criterion& criterion;
  const Index units;
  const SelectOptions& options;
  const Stopwatch& clock;
  /// The size wanted, and the largest that may be scored.
  Index places = 0;
  Index largest;

  /// For each size.
  std::vector<Leaderboard> boards;
  std::vector<std::optional<Record>> best;
  std::vector<PathStep> path;
  std::optional<Trace> trace;
  double evaluations = 0;
  double fraction = 0;
  std::optional<double> upperBound;
  StopReason stopReason = StopReason::Completed;

 private:
  void checkBudgets(double count);
  [[noreturn]] void stop(StopReason reason);
  Vector scoreInTime(const Indices& subset, const Indices& candidates, Action action, Wanted wanted);
  bool fitsTrace(Index numbers);

  double mostEvaluations_;
  double deadline_ = kInfinity;
  std::function<bool(const Observer&)> report_;
  double nextReport_ = 0;
  double lastClock_ = 0;
  /// Reading the clock costs as much as a cheap round, so quick searches read it only every few rounds.
  Index roundsPerClock_ = 1;
  Index roundsLeft_ = 0;
  Indices position_;
  Index tracedNumbers_ = 0;
};

/// A subset after one candidate's addition or removal.
Indices stepped(const Indices& subset, Index candidate, Action action);

/// A bound on the score of a subset that is not empty, by updates.
double upperBoundOf(Criterion& criterion, const Indices& subset);

/// n choose k, as a double.
double binomial(Index n, Index k);

}  // namespace eigenpick
