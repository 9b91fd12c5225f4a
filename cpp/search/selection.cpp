#include "search/selection.h"

#include "core/conform.h"
#include "core/subset.h"
#include "core/ties.h"
#include "search/automatic_count.h"
#include "search/summary.h"

namespace eigenpick {
namespace {

void searchOnce(const SearchPlan& plan, Observer& observer) {
  if (plan.leavesNoChoice(observer.places)) {
    const Indices only = firstIndices(observer.places);
    observer.offer(only, observer.score(only));
    return;
  }
  std::visit([&](const auto& search) { search.run(observer); }, plan.options.search);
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

/// Replaces scores that came from updates by direct ones.
void rescore(Observer& observer, Index size) {
  if (!observer.criterion.drifts()) return;
  observer.best[size]->score = observer.criterion.score(observer.bestOfSize(size).features);
}

}  // namespace

Selection SelectOptions::fit(const Input& input) const {
  Selection selection = select(input, *this);
  if (!shrinkage) warnOfShrinkage(nameOf(*selection.options.criterion), selection.shrinkage, selection.warnings);
  return selection;
}

std::optional<Index> SelectOptions::countAsked() const {
  const auto* asked = count ? std::get_if<Index>(&*count) : nullptr;
  return asked ? std::optional(*asked) : std::nullopt;
}

Index SelectOptions::largestCount(const Dataset& data) const {
  const Units units(data.schema, *this);
  return units.count() + units.fixedCount();
}

Indices Selection::columnsAt(Index count) const {
  Indices current;
  ScoredSubset best;
  for (const PathStep& move : path) {
    current = unionOf(difference(current, move.removed), move.added);
    if (move.size == count && (best.features.empty() || exceeds(move.score, best.score))) best = {current, move.score};
  }
  return best.features;
}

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
    const Index size =
        plan.validatesSizes() ? validateSizes(plan, observer, sizeScores.emplace()) : leadingSize(plan, observer);
    rescore(observer, size);
    Selection selection = summarise(plan, observer, size);
    addHistory(plan, observer, selection);
    selection.optimal = ended && traitsOf(plan.options.search).kind == SearchKind::Exact;
    if (selection.optimal && selection.upperBound) selection.upperBound = selection.score;
    selection.stopReason = observer.stopReason;
    selection.sizeScores = std::move(sizeScores);
    return selection;
  });
}

}  // namespace eigenpick
