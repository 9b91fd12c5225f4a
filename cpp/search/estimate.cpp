#include "search/estimate.h"

#include <cmath>

#include "core/requirements.h"
#include "core/sample.h"
#include "search/plan.h"
#include "search/tally.h"

namespace eigenpick {
namespace {

constexpr double kProbeSeconds = 0.4;

Probing probingFor(const SearchPlan& plan, double growth) {
  if (plan.criterion.traits.evidence == Evidence::Columns) return Probing::Forbidden;
  // Nearly all subsets then lie below nodes that are too large to be regular.
  const double columns = 0.75 * plan.units.allColumns().size();
  const double regular = plan.criterion.regularUpTo();
  return regular >= columns ? Probing::Possible : regular * growth < columns ? Probing::Needless : Probing::Misleading;
}

CostEstimate estimateAsGiven(const Input& input, const SelectOptions& options, double growth) {
  SelectOptions unlimited = options;
  unlimited.timeLimit = unlimited.maxEvaluations = std::nullopt;
  unlimited.trace = false;
  SearchPlan plan(input, unlimited);
  double preparing = 0;
  CostEstimate total = plan.run({}, [&](Observer& observer) {
    if (preparing == 0) preparing = growth * plan.clock.seconds();
    const double deadline = std::min(plan.clock.seconds(), kProbeSeconds) + kProbeSeconds;
    const double slowdown = plan.criterion.traits.evidence == Evidence::Rows ? growth : 1;
    const Probing probing = probingFor(plan, growth);
    CostEstimate sum;
    const Index wanted = observer.places;
    for (Index size = plan.least; size <= plan.most; ++size) {
      sum.subsets += binomial(observer.units, size);
      if (plan.isSequential() && size != wanted) continue;
      observer.places = size;
      observer.evaluations = 0;
      Tally tally(observer, slowdown, probing,
                  (deadline - plan.clock.seconds()) / (plan.isSequential() ? 1 : plan.most - size + 1));
      if (plan.leavesNoChoice(size)) {
        tally.add(1, 0);
      } else {
        std::visit([&](const auto& search) { search.count(tally); }, options.search);
      }
      sum.evaluations += tally.cost.evaluations;
      sum.seconds += tally.cost.seconds;
      sum.certainty = std::max(sum.certainty, tally.cost.certainty);
    }
    return sum;
  });

  const double affordable = std::min(options.maxEvaluations.value_or(kInfinity) / total.evaluations,
                                     options.timeLimit.value_or(kInfinity) / 1000 / total.seconds);
  const bool isCutShort = affordable < 1 && std::isfinite(total.evaluations);
  if (isCutShort) {
    total.evaluations = std::round(total.evaluations * affordable);
    total.seconds *= affordable;
  }
  if (isCutShort || plan.stopsAtDecline() || plan.isAutomatic())
    total.certainty = std::max(total.certainty, Certainty::Rough);
  total.seconds += preparing + growth * plan.validationSeconds();
  total.seconds = std::min(total.seconds, std::max(preparing, options.timeLimit.value_or(kInfinity) / 1000));
  return total;
}

}  // namespace

CostEstimate estimateGrown(const Input& input, const SelectOptions& options, double growth) {
  // The moments take rows × columns × the smaller of the two, and as much again for each class's own.
  constexpr double kMostCells = 2e6;
  constexpr double kMostProducts = 4e8;
  const auto* data = std::get_if<Dataset>(&input);
  if (!data || traitsOf(criterionOrDefault(options.criterion, input)).evidence == Evidence::Rows) {
    return estimateAsGiven(input, options, growth);
  }
  requireShape(*data);
  const double products = kMostProducts / data->columns();
  const double most = std::min(kMostCells / data->columns(), std::max(products / data->columns(), std::sqrt(products)));
  if (data->rows() <= most) return estimateAsGiven(input, options, growth);
  const Indices rows = sampleRows(*data, most, options.seed);
  return estimateAsGiven(data->takeRows(rows), options, growth * data->rows() / rows.size());
}

CostEstimate estimate(const Input& input, const SelectOptions& options) { return estimateGrown(input, options, 1); }

}  // namespace eigenpick
