#include "core/subset.h"
#include "core/ties.h"
#include "search/trees.h"

namespace eigenpick {
namespace {

class TextbookTree {
 public:
  explicit TextbookTree(Observer& observer) : observer_(observer), total_(binomial(observer.units, observer.places)) {}

  void search() {
    requireRange("features - count", observer_.units - observer_.places, 0, kDeepest);
    const Indices all = firstIndices(observer_.units);
    observer_.spend(1);
    const double value = upperBoundOf(observer_.criterion, all);
    observer_.upperBound = value;
    expand(all, all, observer_.addNode({-1, 0, Edge::Root, {}, all, value, -kInfinity, Outcome::Expanded, total_}));
  }

 private:
  static constexpr Index kDeepest = 1000;

  /// `droppable` is the set Ψ from which this node's descendants may drop features.
  void expand(const Indices& features, const Indices& droppable, Index node) {
    const Index owed = std::ssize(features) - observer_.places;
    observer_.spend(droppable.size());
    const Vector values = observer_.criterion.scoreRemovals(features, droppable, {.upperBounds = true});
    // The costliest removals get the leftmost places, where the subtrees are largest and most likely to be cut.
    const Indices order = bestFirst(-values);
    const Index children = std::ssize(droppable) - owed + 1;
    Indices below;
    for (Index k = children; k < std::ssize(order); ++k) below = with(below, droppable[order[k]]);

    for (Index position = children - 1; position >= 0; --position) {
      const Index dropped = droppable[order[position]];
      const double value = values[order[position]];
      const Indices child = without(features, dropped);
      const double subsets = binomial(std::ssize(below), owed - 1);
      const auto& best = observer_.best[observer_.places];
      const double bound = best ? best->score : -kInfinity;
      // The children to the left of one of the root's score less, so its value bounds all that is still open.
      if (std::ssize(features) == observer_.units) observer_.upperBound = value;

      Outcome outcome = value < observer_.board().threshold() ? Outcome::Cut : Outcome::Expanded;
      if (owed == 1)
        outcome = observer_.offer(child, value) && observer_.board().entries().front().features == child
                      ? Outcome::Best
                      : Outcome::Leaf;
      const Index id =
          observer_.addNode({node, position, Edge::Drop, {dropped}, child, value, bound, outcome, subsets});
      if (outcome == Outcome::Expanded) {
        expand(child, below, id);
      } else {
        observer_.fraction = std::min(1.0, observer_.fraction + subsets / total_);
      }
      below = with(below, dropped);
    }
  }

  Observer& observer_;
  double total_;
};

}  // namespace

void searchTextbookTree(Observer& observer) { TextbookTree(observer).search(); }

}  // namespace eigenpick
