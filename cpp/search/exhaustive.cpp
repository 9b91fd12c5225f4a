#include "search/exact.h"
#include "search/tally.h"

namespace eigenpick {

void search::Exhaustive::run(Observer& observer) const {
  const double total = binomial(observer.units, observer.places);
  const double before = observer.evaluations;
  // Each prefix, in dictionary order, is completed by every later unit in one round.
  Indices prefix = firstIndices(observer.places - 1);
  Indices candidates;
  while (true) {
    const Index first = prefix.empty() ? 0 : prefix.back() + 1;
    candidates.resize(observer.units - first);
    std::iota(candidates.begin(), candidates.end(), first);
    const Wanted wanted{observer.board().threshold(), observer.options.keep == 1, true};
    observer.offerAll(prefix, candidates, Action::Add,
                      observer.scoreCandidates(prefix, candidates, Action::Add, wanted));
    observer.fraction = (observer.evaluations - before) / total;

    Index k = std::ssize(prefix) - 1;
    while (k >= 0 && prefix[k] == observer.units - observer.places + k) --k;
    if (k < 0) return;
    std::iota(prefix.begin() + k, prefix.end(), prefix[k] + 1);
  }
}

void search::Exhaustive::count(Tally& tally) const {
  const double subsets = binomial(tally.units, tally.places);
  const double prefixes = binomial(tally.units - 1, tally.places - 1);
  // Moving to the next prefix is an update, which costs as much as a candidate for every unit.
  tally.add(subsets, prefixes * Tally::kSecondsPerRound +
                         (subsets + prefixes * tally.units / 10) * tally.secondsEach(tally.places));
}

}  // namespace eigenpick
