#include "search/estimate.h"

#include <cmath>

#include "search/exact.h"
#include "search/plan.h"
#include "search/sequential.h"

namespace eigenpick {
namespace {

using namespace search;

constexpr double kOperationsPerSecond = 1.5e9;
/// What a round of candidates costs beside the candidates themselves.
constexpr double kSecondsPerRound = 1.5e-6;

class Tally {
 public:
  explicit Tally(Observer& observer) : observer_(observer), units_(observer.units), places_(observer.places) {}

  void add(const FloatingForward& /*options*/) {
    floating(0, std::min(observer_.largest, places_ + kFloatingOvershoot));
  }
  void add(const FloatingBackward& /*options*/) { floating(units_, std::max<Index>(1, places_ - kFloatingOvershoot)); }
  void add(const Individual& /*options*/) { rounds(1, units_ + 1, 1); }
  void add(const Forward& /*options*/) { walk(0, places_); }
  void add(const Backward& /*options*/) {
    rounds(1, 1, units_);
    walk(units_, places_);
  }

  void add(const PlusLMinusR& options) {
    const double steps = (static_cast<double>(options.l) + options.r) / std::abs(options.l - options.r);
    walk(options.l > options.r ? 0 : units_, places_, std::min<double>(steps, 2.0 * units_));
    cost.certainty = Certainty::Rough;
  }

  void add(const Exhaustive& /*options*/) {
    const double subsets = binomial(units_, places_);
    const double prefixes = binomial(units_ - 1, places_ - 1);
    cost.evaluations += subsets;
    // Moving to the next prefix is an update, which costs as much as a candidate for every unit.
    cost.seconds += prefixes * kSecondsPerRound + (subsets + prefixes * units_ / 10) * secondsEach(places_);
  }

  void add(const BranchAndBound& options) {
    cost.certainty = Certainty::Rough;
    // A caller's function is not run for an estimate, which is then the worst case.
    if (std::holds_alternative<criterion::Custom>(*observer_.options.criterion)) return add(Exhaustive());
    const auto [evaluations, seconds] = probeFastTree(observer_);
    // The textbook tree has the weakest of the fast tree's bounds, and no first subset.
    const double worse =
        options.tree == Tree::Fast ? 1 : std::sqrt(std::max(1.0, binomial(units_, places_) / evaluations));
    cost.evaluations += std::round(evaluations * worse);
    cost.seconds += seconds * worse;
  }

  void add(const Annealing& options) { heuristic(options.start, options.iterations, units_ - places_ + 1); }
  void add(const Tabu& options) {
    heuristic(options.start, static_cast<double>(options.iterations) * places_, units_ - places_);
  }
  void add(const Genetic& options) {
    heuristic(options.start, std::min(binomial(units_, places_), (options.generations + 1.0) * options.population), 1);
  }

  CostEstimate cost;

 private:
  double secondsEach(Index size) const { return observer_.criterion.candidateCost(size) / kOperationsPerSecond; }

  void rounds(double count, double candidates, Index size) {
    cost.evaluations += count * candidates;
    cost.seconds += count * (kSecondsPerRound + std::max<double>(candidates, size) * secondsEach(size));
  }

  void walk(Index from, Index to, double times = 1) {
    for (Index size = from; size < to; ++size) rounds(times, units_ - size, size);
    for (Index size = from; size > to; --size) rounds(times, size, size);
    cost.evaluations = std::round(cost.evaluations);
  }

  /// Floating searches typically take two or three steps for each that they keep.
  void floating(Index from, Index to) {
    walk(from, to, 2);
    walk(to, from, 2);
    cost.certainty = Certainty::Rough;
  }

  void heuristic(Start start, double count, double candidates) {
    if (start == Start::Forward) walk(0, places_);
    rounds(count, candidates, places_);
    cost.certainty = Certainty::Rough;
  }

  Observer& observer_;
  Index units_;
  Index places_;
};

}  // namespace

CostEstimate estimate(const Input& input, const SelectOptions& options) {
  SelectOptions unlimited = options;
  unlimited.timeLimit = unlimited.maxEvaluations = std::nullopt;
  unlimited.trace = false;
  SearchPlan plan(input, unlimited);
  CostEstimate total = plan.run({}, [&](Observer& observer) {
    CostEstimate sum;
    const Index wanted = observer.places;
    for (Index size = plan.least; size <= plan.most; ++size) {
      sum.subsets += binomial(observer.units, size);
      if (plan.isSequential() && size != wanted) continue;
      observer.places = size;
      observer.evaluations = 0;
      Tally tally(observer);
      if (plan.leavesNoChoice(size)) {
        tally.cost.evaluations = 1;
      } else {
        std::visit([&](const auto& search) { tally.add(search); }, options.search);
      }
      sum.evaluations += tally.cost.evaluations;
      sum.seconds += tally.cost.seconds;
      sum.certainty = std::max(sum.certainty, tally.cost.certainty);
    }
    return sum;
  });
  if (plan.stopsAtDecline() || plan.isAutomatic()) total.certainty = Certainty::Rough;
  const double affordable = std::min(options.maxEvaluations.value_or(kInfinity) / total.evaluations,
                                     options.timeLimit.value_or(kInfinity) / 1000 / total.seconds);
  if (affordable < 1 && std::isfinite(total.evaluations)) {
    total = {total.subsets, std::round(total.evaluations * affordable), total.seconds * affordable, Certainty::Rough};
  }
  return total;
}

}  // namespace eigenpick
