// Adds up what a search would cost for one size.
#pragma once

#include <cmath>

#include "search/estimate.h"
#include "search/observer.h"

namespace eigenpick {

/// Whether a cost that depends on the data can be found by trying.
enum class Probing {
  Possible,
  /// The criterion is a caller's function.
  Forbidden,
  /// Most large subsets are singular, so no bound cuts.
  Needless,
  /// That is so on the rows at hand, and perhaps not on the whole table.
  Misleading,
};

class Tally {
 public:
  /// What a round of candidates costs beside the candidates themselves.
  static constexpr double kSecondsPerRound = 1.5e-6;

  /// Each candidate costs `slowdown` times what the observer's criterion says.
  Tally(Observer& observer, double slowdown, Probing probing, double probeSeconds)
      : observer(observer),
        units(observer.units),
        places(observer.places),
        probing(probing),
        probeSeconds(probeSeconds),
        slowdown_(slowdown) {}

  void add(double evaluations, double seconds) {
    cost.evaluations += evaluations;
    cost.seconds += seconds;
  }

  void doubt(Certainty certainty) { cost.certainty = std::max(cost.certainty, certainty); }

  /// For one candidate beside a subset of this size.
  double secondsEach(Index size) const {
    return slowdown_ * observer.criterion.candidateCost(size) / kOperationsPerSecond;
  }

  void rounds(double count, double candidates, Index size) {
    add(count * candidates, count * (kSecondsPerRound + std::max<double>(candidates, size) * secondsEach(size)));
  }

  /// The rounds that take a subset from one size to another.
  void walk(Index from, Index to, double times = 1) {
    for (Index size = from; size < to; ++size) rounds(times, units - size, size);
    for (Index size = from; size > to; --size) rounds(times, size, size);
    cost.evaluations = std::round(cost.evaluations);
  }

  Observer& observer;
  const Index units;
  const Index places;
  const Probing probing;
  const double probeSeconds;
  CostEstimate cost;

 private:
  double slowdown_;
};

}  // namespace eigenpick
