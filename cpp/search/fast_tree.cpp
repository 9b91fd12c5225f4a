#include <cmath>

#include "core/subset.h"
#include "core/ties.h"
#include "search/exact.h"
#include "search/heuristics.h"
#include "search/subproblems.h"

namespace eigenpick {
namespace {

double now() { return std::chrono::duration<double>(Observer::Clock::now().time_since_epoch()).count(); }

class FastTree {
 public:
  /// With a `sampler`, the t-th subtree of a node is entered only with probability `reach` · 2^(−t/3), and its
  /// cost is weighted to make up for that.
  explicit FastTree(Observer& observer, Random* sampler = nullptr, double reach = 1)
      : observer_(observer), nodes_(makeSubproblems(observer)), sampler_(sampler), reach_(reach) {}

  /// A good first subset makes for early cuts. A small tree finds one by itself.
  void findFirstSubset() {
    observer_.upperBound = firstBound_ = nodes_->examine().bound;
    const double subsets = binomial(observer_.units, observer_.places);
    if (subsets > 1e3) searchByTabu(observer_, {.iterations = subsets > 1e9 ? 80 : subsets > 1e6 ? 3 : 0});
    observer_.fraction = 0;
  }

  void search() {
    visit(observer_.places, std::ssize(nodes_->open()), firstBound_, {-1, Edge::Root, -1});
    nodes_->finish();
  }

  /// The time that sampling spared.
  double sparedSeconds() const { return sparedSeconds_; }
  double examined() const { return examined_; }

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
      ++examined_;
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
    const double chance = sampler_ ? reach_ * std::exp2(-turn / 3.0) : 1;
    if (chance >= 1) return enter();
    if (sampler_->uniform() >= chance) return;
    const TreeCost before{observer_.evaluations, now() + sparedSeconds_};
    enter();
    observer_.evaluations += (observer_.evaluations - before.evaluations) * (1 / chance - 1);
    sparedSeconds_ += (now() + sparedSeconds_ - before.seconds) * (1 / chance - 1);
  }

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
  double examined_ = 0;
};

}  // namespace

void searchFastTree(Observer& observer) {
  FastTree tree(observer);
  tree.findFirstSubset();
  tree.search();
}

TreeCost probeFastTree(Observer& observer) {
  // A budget of operations, not of time, keeps the estimate the same on every machine.
  double operationsLeft = 2e8;
  const double start = now();
  FastTree(observer).findFirstSubset();
  const TreeCost opening{observer.evaluations, now() - start};

  // Ever wider samples, of which the wider count for more.
  Random random(observer.options.seed);
  TreeCost sum{0, 0};
  double weights = 0;
  for (double reach = 0.15; reach < 10 && operationsLeft > 0; reach *= 1.05) {
    observer.evaluations = 0;
    FastTree tree(observer, &random, reach);
    const double begun = now();
    tree.search();
    const double weight = std::pow(reach, 6);
    sum.seconds += weight * (now() - begun + tree.sparedSeconds());
    sum.evaluations += weight * observer.evaluations;
    weights += weight;
    const double units = observer.units;
    operationsLeft -= units * (units * units + tree.examined() * observer.criterion.candidateCost(observer.places));
  }
  return {std::round(opening.evaluations + sum.evaluations / weights), opening.seconds + sum.seconds / weights};
}

}  // namespace eigenpick
