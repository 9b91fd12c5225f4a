#include <cmath>

#include "core/subset.h"
#include "core/ties.h"
#include "search/heuristics.h"
#include "search/subproblems.h"
#include "search/trees.h"

namespace eigenpick {
namespace {

class FastTree {
 public:
  /// With a `sampler`, a subtree is entered only by a chance in proportion to `reach`, and its cost is weighted to make
  /// up for that.
  explicit FastTree(Observer& observer, Random* sampler = nullptr, double reach = 1)
      : observer_(observer), nodes_(makeSubproblems(observer)), sampler_(sampler), reach_(reach) {}

  /// A good first subset makes for early cuts. A small tree finds one by itself.
  void findFirstSubset() {
    observer_.upperBound = firstBound_ = nodes_->examine().bound;
    const double subsets = binomial(observer_.units, observer_.places);
    if (subsets > 1e3) search::Tabu{{}, subsets > 1e9 ? 80 : subsets > 1e6 ? 3 : 0}.run(observer_);
    observer_.fraction = 0;
  }

  void explore() {
    visit(observer_.places, std::ssize(nodes_->open()), firstBound_, {-1, Edge::Root, -1});
    nodes_->finish();
  }

  /// The time that sampling spared.
  double sparedSeconds() const { return sparedSeconds_; }

 private:
  struct Arrival {
    Index parent;
    Edge edge;
    Index unit;
  };

  /// Walks the chain of nodes that drop one unit after another, and the subtree that takes each instead.
  void visit(Index places, Index open, double bound, Arrival arrival) {
    for (Index turn = 0;; ++turn, --open) {
      if (open == places) return visitLeaf(unionOf(nodes_->taken(), nodes_->open()), arrival);
      if (places == 1 && !observer_.isTracing()) return nodes_->enumerate();
      const auto [nodeBound, branch] = nodes_->examine();
      bound = std::min(bound, nodeBound);
      const bool cut = bound < observer_.board().threshold() || losesTie(bound, places);
      Index node = -1;
      if (observer_.isTracing()) {
        node = record(arrival, unionOf(nodes_->taken(), nodes_->open()), bound, bestScore(),
                      cut ? Outcome::Cut : Outcome::Expanded, binomial(open, places));
      }
      if (cut) return;
      if (places == observer_.places) publish(bound);
      if (places == 1) {
        visitLeaf(with(nodes_->taken(), branch), {node, Edge::Take, branch});
      } else {
        descend(places, open, bound, turn, {node, Edge::Take, branch});
      }
      nodes_->drop(branch);
      arrival = {node, Edge::Drop, branch};
    }
  }

  void descend(Index places, Index open, double bound, Index turn, Arrival arrival) {
    const auto enter = [&] {
      nodes_->take(arrival.unit);
      if (places == 2 && !observer_.isTracing()) {
        nodes_->enumerate();
      } else {
        visit(places - 1, open - 1, bound, arrival);
      }
      nodes_->pop();
    };
    const double chance = sampler_ ? reach_ * likelyShare(places, open, turn) : 1;
    if (chance >= 1) return enter();
    if (sampler_->uniform() >= chance) return;
    const TreeCost before{observer_.evaluations, now() + sparedSeconds_};
    enter();
    observer_.evaluations += (observer_.evaluations - before.evaluations) * (1 / chance - 1);
    sparedSeconds_ += (now() + sparedSeconds_ - before.seconds) * (1 / chance - 1);
  }

  /// A guess at how much of a chain's work its subtree at this turn holds. That falls quickly where bounds cut, and
  /// like the number of its subsets where they do not.
  static double likelyShare(Index places, Index open, Index turn) {
    const double atStart = open + turn;
    return std::max(std::exp2(-turn / 3.0), std::min(1.0, 3 * places / atStart) * std::pow(open / atStart, places - 1));
  }

  double now() const { return observer_.clock.seconds(); }

  void visitLeaf(const Indices& subset, Arrival arrival) {
    const double before = bestScore();
    observer_.spend(1);
    const double value = upperBoundOf(observer_.criterion, subset);
    const bool isBest = observer_.offer(subset, value) && observer_.board().entries().front().features == subset;
    if (observer_.isTracing()) record(arrival, subset, value, before, isBest ? Outcome::Best : Outcome::Leaf, 1);
  }

  /// Whether a node can only tie with the last subset kept, and comes after it in dictionary order.
  bool losesTie(double bound, Index places) const {
    const Leaderboard& board = observer_.board();
    if (!board.isFull() || exceeds(bound, board.entries().back().score)) return false;
    Indices first = nodes_->open();
    first.resize(places);
    return !board.admits(unionOf(nodes_->taken(), first), bound);
  }

  /// The bound of the root's chain covers all that is still open, and progress is the share of the gap that it closed.
  void publish(double bound) {
    observer_.upperBound = bound;
    if (!std::isfinite(firstBound_)) firstBound_ = bound;
    const double closed = (firstBound_ - bound) / (firstBound_ - bestScore());
    if (closed > observer_.fraction) observer_.fraction = std::min(closed, 1.0);
  }

  double bestScore() const {
    const auto& best = observer_.best[observer_.places];
    return best ? best->score : -kInfinity;
  }

  Index record(Arrival arrival, Indices features, double value, double best, Outcome outcome, double subsets) {
    return observer_.addNode({arrival.parent, arrival.edge == Edge::Drop ? 1 : 0, arrival.edge,
                              arrival.edge == Edge::Root ? Indices() : Indices{arrival.unit}, std::move(features),
                              value, best, outcome, subsets});
  }

  Observer& observer_;
  std::unique_ptr<Subproblems> nodes_;
  Random* sampler_;
  double reach_;
  double firstBound_ = kInfinity;
  double sparedSeconds_ = 0;
};

}  // namespace

void searchFastTree(Observer& observer) {
  FastTree tree(observer);
  tree.findFirstSubset();
  tree.explore();
}

std::optional<TreeCost> probeFastTree(Observer& observer, double seconds) {
  constexpr double kLeastReach = 0.25;
  // No clock is read while the root's matrix is factorised.
  if (hasQuadraticNodes(observer) && std::pow(observer.units, 3) > seconds * kOperationsPerSecond / 2)
    return std::nullopt;
  const double start = observer.clock.seconds();
  const auto endsBy = [&](double deadline, auto work) {
    observer.setDeadline(deadline);
    try {
      work();
      return true;
    } catch (const SearchStopped&) {
      return false;
    }
  };

  FastTree whole(observer);
  if (!endsBy(start + seconds, [&] { whole.findFirstSubset(); })) return std::nullopt;
  const TreeCost opening{observer.evaluations, observer.clock.seconds() - start};
  if (endsBy(start + opening.seconds + seconds / 5, [&] { whole.explore(); })) {
    return TreeCost{observer.evaluations, observer.clock.seconds() - start};
  }
  const TreeCost least{observer.evaluations, observer.clock.seconds() - start};

  // Ever wider samples, of which the wider count for more.
  Random random(observer.options.seed);
  TreeCost sum{0, 0};
  double weights = 0;
  double reach = 0.15;
  for (; reach < 10; reach *= 1.05) {
    observer.evaluations = 0;
    FastTree tree(observer, &random, reach);
    const double begun = observer.clock.seconds();
    if (!endsBy(start + seconds, [&] { tree.explore(); })) break;
    const double weight = std::pow(reach, 6);
    sum.seconds += weight * (observer.clock.seconds() - begun + tree.sparedSeconds());
    sum.evaluations += weight * observer.evaluations;
    weights += weight;
  }
  if (reach < kLeastReach) return std::nullopt;
  return TreeCost{std::max(least.evaluations, std::round(opening.evaluations + sum.evaluations / weights)),
                  std::max(least.seconds, opening.seconds + sum.seconds / weights)};
}

}  // namespace eigenpick
