#include "core/subset.h"
#include "core/ties.h"
#include "search/subproblems.h"

namespace eigenpick {
namespace {

/// Beyond so many units, a bound costs too much and cuts too little.
constexpr Index kMostBounded = 400;

class MonotoneSubproblems : public Subproblems {
 public:
  explicit MonotoneSubproblems(Observer& observer) : observer_(observer), nodes_(observer.places + 1) {
    nodes_[0].open = firstIndices(observer.units);
  }

  Verdict examine() override {
    Node& node = top();
    const double threshold = observer_.board().threshold();
    const double bound = std::min(node.bound, observer_.criterion.boundAdditions(node.taken, node.open, places()));
    if (bound < threshold || depth_ + openCount() > std::min(observer_.largest, kMostBounded))
      return {bound, node.open[0]};
    if (node.removals.empty()) {
      observer_.spend(openCount());
      Vector scores =
          observer_.criterion.scoreRemovals(unionOf(node.taken, node.open), node.open, {.upperBounds = true});
      node.removals.assign(scores.begin(), scores.end());
      // Taking the costliest unit fills a place too, so the descendants that only take inherit this bound.
      std::nth_element(scores.begin(), scores.begin() + places(), scores.end());
      node.bound = std::min(node.bound, scores[places()]);
    }
    const double lowest = std::ranges::min(node.removals);
    const auto costliest = std::ranges::find_if(node.removals, [&](double score) { return !exceeds(score, lowest); });
    return {std::min(bound, node.bound), node.open[costliest - node.removals.begin()]};
  }

  void enumerate() override {
    const Node& node = top();
    // An open unit that no good completion can omit must have the last place.
    Indices candidates = node.open;
    const double threshold = observer_.board().threshold();
    for (Index i = 0; i < std::ssize(node.removals); ++i) {
      if (node.removals[i] < threshold) candidates = {node.open[i]};
    }
    observer_.spend(candidates.size());
    const Vector scores = observer_.criterion.scoreAdditions(node.taken, candidates, {.upperBounds = true});
    observer_.offerAll(node.taken, candidates, Action::Add, scores);
  }

  void take(Index unit) override {
    nodes_[depth_ + 1] = top();
    ++depth_;
    top().taken.insert(std::ranges::lower_bound(top().taken, unit), unit);
    // The taken and open units together are the same, and so are the scores of the removals.
    const Index position = close(unit);
    if (!top().removals.empty()) top().removals.erase(top().removals.begin() + position);
  }

  void pop() override { --depth_; }

  void drop(Index unit) override {
    const Index position = close(unit);
    if (!top().removals.empty()) top().bound = std::min(top().bound, top().removals[position]);
    top().removals.clear();
  }

  Indices taken() const override { return nodes_[depth_].taken; }
  Indices open() const override { return nodes_[depth_].open; }

 private:
  struct Node {
    Indices taken;
    Indices open;
    /// No completion scores more.
    double bound = kInfinity;
    /// The score of the taken and open units, with each open one removed; empty until it is needed.
    std::vector<double> removals;
  };

  Index openCount() const { return std::ssize(nodes_[depth_].open); }
  Node& top() { return nodes_[depth_]; }
  Index places() const { return observer_.places - depth_; }

  Index close(Index unit) {
    Indices& open = top().open;
    const Index position = std::ranges::lower_bound(open, unit) - open.begin();
    open.erase(open.begin() + position);
    return position;
  }

  Observer& observer_;
  std::vector<Node> nodes_;
  Index depth_ = 0;
};

}  // namespace

std::unique_ptr<Subproblems> monotoneSubproblems(Observer& observer) {
  return std::make_unique<MonotoneSubproblems>(observer);
}

}  // namespace eigenpick
