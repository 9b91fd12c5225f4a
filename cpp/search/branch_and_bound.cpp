#include <cmath>

#include "search/exact.h"
#include "search/subproblems.h"
#include "search/trees.h"

namespace eigenpick::search {
namespace {

/// The cost when no bound cuts.
void countEveryLeaf(Tally& tally, Tree tree) {
  const double subsets = binomial(tally.units, tally.places);
  if (tree == Tree::Textbook) return tally.rounds(subsets, 1, tally.units / 2);
  if (!hasQuadraticNodes(tally.observer)) return Exhaustive().count(tally);
  const double width = tally.observer.criterion.quadraticForm({0})->h.cols();
  tally.add(subsets, (subsets * (4 + 2 * width) + std::pow(tally.units, 3) / 6) / kOperationsPerSecond);
}

}  // namespace

void BranchAndBound::run(Observer& observer) const {
  (tree == Tree::Fast ? searchFastTree : searchTextbookTree)(observer);
}

void BranchAndBound::count(Tally& tally) const {
  tally.doubt(Certainty::Rough);
  // A caller's function is not run for an estimate, which is then the worst case.
  if (tally.probing == Probing::Forbidden) return Exhaustive().count(tally);
  if (tally.probing == Probing::Needless) return countEveryLeaf(tally, tree);
  const auto probed =
      tally.probing == Probing::Possible ? probeFastTree(tally.observer, tally.probeSeconds) : std::nullopt;
  if (!probed) {
    tally.doubt(Certainty::Unknown);
    return countEveryLeaf(tally, tree);
  }
  // The textbook tree has the weakest of the fast tree's bounds, and no first subset.
  const double subsets = binomial(tally.units, tally.places);
  const double worse = tree == Tree::Fast ? 1 : std::sqrt(std::max(1.0, subsets / probed->evaluations));
  tally.add(std::round(probed->evaluations * worse), probed->seconds * worse);
}

}  // namespace eigenpick::search
