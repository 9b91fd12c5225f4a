#include "search/automatic_count.h"

#include "classify/predictor.h"
#include "core/requirements.h"
#include "core/sample.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

Indices sizesReached(const SearchPlan& plan, const Observer& observer) {
  Indices sizes;
  for (Index size = plan.least; size <= plan.most; ++size) {
    if (observer.best[size]) sizes.push_back(size);
  }
  return sizes;
}

/// Nothing when there is time for all.
std::optional<Dataset> affordableRows(SearchPlan& plan, const Dataset& data, Response by) {
  constexpr double kFewestRows = 300;
  constexpr double kMargin = 0.6;
  const double share = kMargin * (plan.timeLimit() - plan.clock.seconds()) / plan.validationSeconds();
  const double count = std::max(kFewestRows, share * data.rows());
  if (count >= data.rows()) return std::nullopt;
  const Indices labelled = labelledRows(data, by);
  const Dataset sample = std::ssize(labelled) < data.rows() ? data.takeRows(labelled) : Dataset();
  const Dataset& pool = sample.rows() > 0 ? sample : data;
  const Indices rows = sampleRows(pool, count, plan.options.seed);
  plan.warnings.push_back(notice("count-on-sample",
                                 "To keep to the time limit, the count was chosen on {rows} of the rows.",
                                 {{"rows", rows.size()}}));
  return pool.takeRows(rows);
}

}  // namespace

Index leadingSize(const SearchPlan& plan, const Observer& observer) {
  const Indices sizes = sizesReached(plan, observer);
  if (!plan.isAutomatic() || plan.criterion.isMonotone() || sizes.empty()) return observer.sizeReached();
  Vector scores(sizes.size());
  for (Index i = 0; i < scores.size(); ++i) scores[i] = observer.best[sizes[i]]->score;
  return sizes[bestIndex(scores)];
}

Index validateSizes(SearchPlan& plan, const Observer& observer, std::vector<SizeScore>& scores) {
  Indices sizes = sizesReached(plan, observer);
  if (sizes.empty()) return observer.sizeReached();
  // A search from all features reaches sizes that would take long to validate and are never chosen.
  if (std::ssize(sizes) > kMostSequential + 1) sizes.erase(sizes.begin() + kMostSequential, sizes.end() - 1);

  const auto& all = std::get<Dataset>(plan.criterion.input());
  const Response by = plan.criterion.traits.needs == Needs::Target ? Response::Target : all.response();
  const std::optional<Dataset> sample = affordableRows(plan, all, by);
  const Dataset& data = sample ? *sample : all;
  const Resampling folds(data, by, kSizeFolds, plan.options.seed);
  const Scorer scorer(data, folds);
  Vector means(sizes.size());
  for (Index i = 0; i < means.size(); ++i) {
    const Dataset columns = data.takeColumns(plan.units.columns(observer.bestOfSize(sizes[i]).features));
    requireQuantities(columns);
    const Vector byFold =
        scorer.byRun(lossesByFold(crossValidate(columns, columns, folds, defaultPredictor(by)), data, folds), 1);
    scores.push_back({sizes[i] + plan.units.fixedCount(), means[i] = byFold.mean(), standardError(byFold)});
  }
  const SizeScore& top = scores[bestIndex(means)];
  Index chosen = 0;
  while (exceeds(top.score - top.standardError, means[chosen])) ++chosen;
  return sizes[chosen];
}

}  // namespace eigenpick
