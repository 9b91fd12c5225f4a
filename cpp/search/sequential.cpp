#include "search/sequential.h"

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

Action opposite(Action action) { return action == Action::Add ? Action::Remove : Action::Add; }

/// A current subset that moves one feature at a time.
class Walker {
 public:
  /// Starts from no feature to add, and from all to remove.
  Walker(Observer& observer, Action first) : observer_(observer), all_(firstIndices(observer.units)) {
    if (first == Action::Add) return;
    position = {all_, observer.score(all_)};
    observer.moveTo(position);
    start_ = size();
  }

  Index size() const { return std::ssize(position.features); }

  /// Takes the best step, if `accepts` its score; none below `atLeast` would be. Returns whether it moved.
  template <class Accepts>
  bool step(Action action, double atLeast, Accepts accepts) {
    const Indices& subset = position.features;
    const Indices candidates = action == Action::Add ? difference(all_, subset) : subset;
    const bool keepsRunnersUp = observer_.options.keep > 1;
    const Vector scores =
        observer_.scoreCandidates(subset, candidates, action, keepsRunnersUp ? Wanted() : Wanted{atLeast, true});
    if (keepsRunnersUp) observer_.noteAll(subset, candidates, action, scores);
    const Index chosen = bestIndex(scores);
    if (!accepts(scores[chosen])) return false;
    observer_.choose(candidates[chosen]);
    position = {stepped(subset, candidates[chosen], action), scores[chosen]};
    observer_.moveTo(position);
    const double done = (size() - start_) / static_cast<double>(observer_.places - start_);
    observer_.fraction = std::clamp(done, observer_.fraction, 1.0);
    return true;
  }

  void walkTo(Index target) {
    while (size() != target)
      step(size() < target ? Action::Add : Action::Remove, -kInfinity, [](double) { return true; });
  }

  ScoredSubset position;

 private:
  Observer& observer_;
  Indices all_;
  Index start_ = 0;
};

}  // namespace

void searchIndividually(Observer& observer, bool everySize) {
  const Indices order = bestFirst(observer.scoreCandidates({}, firstIndices(observer.units), Action::Add, {}));
  for (Index size = everySize ? 1 : observer.places; size <= observer.places; ++size) {
    const Indices subset = sorted({order.begin(), order.begin() + size});
    observer.moveTo({subset, observer.score(subset)});
  }
}

void searchSequentially(Observer& observer, Action action, search::Stop stop) {
  Walker walker(observer, action);
  if (stop == search::Stop::Count) return walker.walkTo(observer.places);
  if (observer.best[0] && action == Action::Add) walker.position = observer.bestOfSize(0);
  while (walker.size() != observer.places) {
    const double current = walker.position.score;
    if (walker.step(action, lowestTie(current), [&](double score) { return !exceeds(current, score); })) continue;
    observer.places = walker.size();
    observer.stopReason = StopReason::FirstDecline;
  }
}

void searchPlusLMinusR(Observer& observer, const search::PlusLMinusR& options) {
  const Index wanted = observer.places;
  const bool grows = options.l > options.r;
  Walker walker(observer, grows ? Action::Add : Action::Remove);
  while (walker.size() != wanted) {
    const Index gain = std::min(std::abs(options.l - options.r), std::abs(wanted - walker.size()));
    const Index target = walker.size() + (grows ? gain : -gain);
    const Index turn = grows ? target + std::min(options.r, observer.largest - target)
                             : target - std::clamp<Index>(target - 1, 0, options.l);
    walker.walkTo(turn);
    walker.walkTo(target);
  }
}

void searchFloating(Observer& observer, Action action) {
  const Index direction = action == Action::Add ? 1 : -1;
  const Index end = std::clamp(observer.places + direction * kFloatingOvershoot, std::min<Index>(1, observer.places),
                               observer.largest);
  Walker walker(observer, action);
  const Index start = walker.size();
  while (walker.size() != end) {
    walker.walkTo(walker.size() + direction);
    // An earlier visit to this size may have done better, and was already floated from.
    if (exceeds(observer.best[walker.size()]->score, walker.position.score)) {
      walker.position = observer.bestOfSize(walker.size());
      observer.moveTo(walker.position);
      continue;
    }
    // The first step is the best of its size, so there is nothing to gain by returning there.
    while (std::abs(walker.size() - start) > 2) {
      const double record = observer.best[walker.size() - direction]->score;
      if (!walker.step(opposite(action), record, [&](double score) { return exceeds(score, record); })) break;
    }
  }
}

}  // namespace eigenpick
