#include "search/sequential.h"

#include "core/subset.h"
#include "core/ties.h"
#include "search/tally.h"

namespace eigenpick {
namespace {

/// A floating search runs so many steps past the wanted size, since a better subset is often found on the way back.
constexpr Index kFloatingOvershoot = 2;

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

/// A decline changes the wanted size to the one reached.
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

/// Floating searches typically take two or three steps for each that they keep.
void countFloating(Tally& tally, Index from, Index to) {
  tally.walk(from, to, 2);
  tally.walk(to, from, 2);
  tally.doubt(Certainty::Rough);
}

}  // namespace

namespace search {

void FloatingForward::run(Observer& observer) const { searchFloating(observer, Action::Add); }

void FloatingForward::count(Tally& tally) const {
  countFloating(tally, 0, std::min(tally.observer.largest, tally.places + kFloatingOvershoot));
}

void FloatingBackward::run(Observer& observer) const { searchFloating(observer, Action::Remove); }

void FloatingBackward::count(Tally& tally) const {
  countFloating(tally, tally.units, std::max<Index>(1, tally.places - kFloatingOvershoot));
}

void Individual::run(Observer& observer) const {
  const bool everySize = std::holds_alternative<AutoCount>(*observer.options.count);
  const Indices order = bestFirst(observer.scoreCandidates({}, firstIndices(observer.units), Action::Add, {}));
  for (Index size = everySize ? 1 : observer.places; size <= observer.places; ++size) {
    const Indices subset = sorted({order.begin(), order.begin() + size});
    observer.moveTo({subset, observer.score(subset)});
  }
}

void Individual::count(Tally& tally) const { tally.rounds(1, tally.units + 1, 1); }

void Forward::run(Observer& observer) const { searchSequentially(observer, Action::Add, stop); }

void Forward::count(Tally& tally) const { tally.walk(0, tally.places); }

void Backward::run(Observer& observer) const { searchSequentially(observer, Action::Remove, stop); }

void Backward::count(Tally& tally) const {
  tally.rounds(1, 1, tally.units);
  tally.walk(tally.units, tally.places);
}

void PlusLMinusR::check() const {
  requireRange("l", l, 0, kInfinity);
  requireRange("r", r, 0, kInfinity);
  if (l == r)
    fail(ErrorCode::InvalidOption, "equal-l-and-r", "\"l\" and \"r\" must differ; both are {value}.", {{"value", l}});
}

void PlusLMinusR::run(Observer& observer) const {
  const Index wanted = observer.places;
  const bool grows = l > r;
  Walker walker(observer, grows ? Action::Add : Action::Remove);
  while (walker.size() != wanted) {
    const Index gain = std::min(std::abs(l - r), std::abs(wanted - walker.size()));
    const Index target = walker.size() + (grows ? gain : -gain);
    const Index turn =
        grows ? target + std::min(r, observer.largest - target) : target - std::clamp<Index>(target - 1, 0, l);
    walker.walkTo(turn);
    walker.walkTo(target);
  }
}

void PlusLMinusR::count(Tally& tally) const {
  const double steps = (static_cast<double>(l) + r) / std::abs(l - r);
  tally.walk(l > r ? 0 : tally.units, tally.places, std::min<double>(steps, 2.0 * tally.units));
  tally.doubt(Certainty::Rough);
}

}  // namespace search
}  // namespace eigenpick
