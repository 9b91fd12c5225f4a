#include "search/selection.h"

#include "classify/subset_validation.h"
#include "core/conform.h"
#include "core/ties.h"
#include "search/exact.h"
#include "search/heuristics.h"
#include "search/sequential.h"
#include "search/summary.h"

namespace eigenpick {
namespace {

using namespace search;

void searchOnce(const SearchPlan& plan, Observer& observer) {
  if (plan.leavesNoChoice(observer.places)) {
    const Indices only = firstIndices(observer.places);
    observer.offer(only, observer.score(only));
    return;
  }
  std::visit(Overloaded{
                 [&](const FloatingForward&) { searchFloating(observer, Action::Add); },
                 [&](const FloatingBackward&) { searchFloating(observer, Action::Remove); },
                 [&](const Individual&) { searchIndividually(observer, plan.isAutomatic()); },
                 [&](const Forward& options) { searchSequentially(observer, Action::Add, options.stop); },
                 [&](const Backward& options) { searchSequentially(observer, Action::Remove, options.stop); },
                 [&](const PlusLMinusR& options) { searchPlusLMinusR(observer, options); },
                 [&](const Exhaustive&) { searchExhaustively(observer); },
                 [&](const BranchAndBound& options) {
                   (options.tree == Tree::Fast ? searchFastTree : searchTextbookTree)(observer);
                 },
                 [&](const Annealing& options) { searchByAnnealing(observer, options); },
                 [&](const Tabu& options) { searchByTabu(observer, options); },
                 [&](const Genetic& options) { searchGenetically(observer, options); },
             },
             plan.options.search);
}

/// Returns whether the search ran to its end.
bool searchEverySize(const SearchPlan& plan, Observer& observer) {
  try {
    if (!plan.isSequential()) {
      for (Index size = plan.least; size <= plan.most; ++size) {
        observer.places = size;
        observer.upperBound.reset();
        observer.fraction = 0;
        searchOnce(plan, observer);
      }
      return true;
    }
    // The fixed columns alone are a candidate too, and the score from which a decline is judged.
    const bool startsFromFixed = plan.units.fixedCount() > 0 && !plan.startsFromAll() && plan.most > 0;
    if (startsFromFixed && (plan.isAutomatic() || plan.stopsAtDecline())) observer.moveTo({{}, observer.score({})});
    searchOnce(plan, observer);
    return true;
  } catch (const SearchStopped&) {
    return false;
  }
}

Indices sizesReached(const SearchPlan& plan, const Observer& observer) {
  Indices sizes;
  for (Index size = plan.least; size <= plan.most; ++size) {
    if (observer.best[size]) sizes.push_back(size);
  }
  return sizes;
}

/// The size to return without validating any.
Index leadingSize(const SearchPlan& plan, const Observer& observer) {
  const Indices sizes = sizesReached(plan, observer);
  if (!plan.isAutomatic() || plan.criterion.isMonotone() || sizes.empty()) return observer.sizeReached();
  Vector scores(sizes.size());
  for (Index i = 0; i < scores.size(); ++i) scores[i] = observer.best[sizes[i]]->score;
  return sizes[bestIndex(scores)];
}

/// The smallest size whose cross-validated score is within one standard error of the best.
Index validateSizes(const SearchPlan& plan, const Observer& observer, std::vector<SizeScore>& scores) {
  Indices sizes = sizesReached(plan, observer);
  if (sizes.empty()) return observer.sizeReached();
  // A search from all features reaches sizes that would take long to validate and are never chosen.
  if (std::ssize(sizes) > kMostSequential + 1) sizes.erase(sizes.begin() + kMostSequential, sizes.end() - 1);
  std::vector<Indices> subsets;
  for (const Index size : sizes) subsets.push_back(plan.units.columns(observer.bestOfSize(size).features));
  const auto& data = std::get<Dataset>(plan.criterion.input());
  const auto results =
      validateSubsets(data, subsets, plan.criterion.usesTarget() || !data.hasLabels(), plan.options.seed);
  Vector means(sizes.size());
  for (Index i = 0; i < means.size(); ++i) {
    means[i] = results[i].mean;
    scores.push_back({sizes[i] + plan.units.fixedCount(), results[i].mean, results[i].standardError});
  }
  const auto [top, error] = results[bestIndex(means)];
  Index chosen = 0;
  while (exceeds(top - error, means[chosen])) ++chosen;
  return sizes[chosen];
}

/// Replaces scores that came from updates by direct ones.
void rescore(Observer& observer, Index size) {
  if (!observer.criterion.drifts()) return;
  observer.best[size]->score = observer.criterion.score(observer.bestOfSize(size).features);
}

}  // namespace

Dataset Selection::apply(const Dataset& data) const { return keepFeatures(data, features); }

Selection select(const Input& input, const SelectOptions& options) {
  SearchPlan plan(input, options);
  std::function<bool(const Observer&)> report;
  if (options.onProgress) {
    report = [&](const Observer& observer) {
      const double sizesDone = plan.isSequential() ? 0 : observer.places - plan.least;
      const double sizes = plan.isSequential() ? 1 : plan.most - plan.least + 1;
      return options.onProgress(
          {summarise(plan, observer, leadingSize(plan, observer)), (sizesDone + observer.fraction) / sizes});
    };
  }
  return plan.run(report, [&](Observer& observer) {
    const bool ended = searchEverySize(plan, observer);
    std::optional<std::vector<SizeScore>> sizeScores;
    const Index size = plan.isAutomatic() && plan.criterion.isMonotone()
                           ? validateSizes(plan, observer, sizeScores.emplace())
                           : leadingSize(plan, observer);
    rescore(observer, size);
    Selection selection = summarise(plan, observer, size);
    addHistory(plan, observer, selection);
    selection.optimal = ended && plan.isExact();
    if (selection.optimal && selection.upperBound) selection.upperBound = selection.score;
    selection.stopReason = observer.stopReason;
    selection.sizeScores = std::move(sizeScores);
    return selection;
  });
}

}  // namespace eigenpick
