#include "search/plan.h"

#include <utility>

namespace eigenpick {
namespace {

using namespace search;

SelectOptions completed(SelectOptions options, const Input& input) {
  options.criterion = criterionOrDefault(options.criterion, input);
  options.count = options.count.value_or(AutoCount::Auto);
  requireRange("keep", options.keep, 1, 10'000);
  requireRange("timeLimit", options.timeLimit.value_or(0), 0, kInfinity);
  requireRange("maxEvaluations", options.maxEvaluations.value_or(1), 1, kInfinity);
  std::visit(
      Overloaded{[](const PlusLMinusR& rounds) {
                   requireRange("l", rounds.l, 0, kInfinity);
                   requireRange("r", rounds.r, 0, kInfinity);
                   if (rounds.l != rounds.r) return;
                   fail(ErrorCode::InvalidOption, "equal-l-and-r", "\"l\" and \"r\" must differ; both are {value}.",
                        {{"value", rounds.l}});
                 },
                 [](const Annealing& annealing) { requireRange("iterations", annealing.iterations, 1, kInfinity); },
                 [](const Tabu& tabu) {
                   requireRange("iterations", tabu.iterations, 1, 1e9);
                   requireRange("tenure", tabu.tenure, 0, 1e6);
                 },
                 [](const Genetic& genetic) {
                   requireRange("population", genetic.population, 2, 100'000);
                   requireRange("generations", genetic.generations, 1, 1e9);
                   requireRange("mutation", genetic.mutation, 0, 1);
                 },
                 [](const auto&) {}},
      options.search);
  return options;
}

}  // namespace

SearchPlan::SearchPlan(const Input& input, SelectOptions given)
    : schema(schemaOf(input)),
      options(completed(std::move(given), input)),
      units(schema, options),
      criterion(input, *options.criterion, units.allColumns(), warnings) {
  if (isSearch<BranchAndBound>(options) && !criterion.isMonotone()) {
    fail(ErrorCode::NotMonotone, "not-monotone",
         "Branch and bound needs a monotone criterion, and \"{criterion}\" is not. Use \"exhaustive\" or a floating "
         "search.",
         {{"criterion", nameOf(*options.criterion)}});
  }
  const auto* data = std::get_if<Dataset>(&input);
  const bool labelled = data && (data->hasLabels() || data->hasTarget());
  if (isAutomatic() && criterion.isMonotone() && !labelled) {
    fail(ErrorCode::InvalidOption, "needs-count",
         "An automatic count needs labelled samples to validate on. Give a \"count\".");
  }
  settleSizes();
  if (labelled && isAutomatic() && !startsFromAll()) most = std::clamp(data->rows() / 2, least, most);
}

bool SearchPlan::startsFromAll() const {
  const auto* rounds = std::get_if<PlusLMinusR>(&options.search);
  return rounds ? rounds->l < rounds->r : isSearch<Backward, FloatingBackward>(options);
}

bool SearchPlan::stopsAtDecline() const {
  if (const auto* forward = std::get_if<Forward>(&options.search)) return forward->stop == Stop::FirstDecline;
  const auto* backward = std::get_if<Backward>(&options.search);
  return backward && backward->stop == Stop::FirstDecline;
}

void SearchPlan::settleSizes() {
  const auto* count = std::get_if<Index>(&*options.count);
  if (count) requireRange("count", *count, std::max<Index>(1, units.fixedCount()), units.fixedCount() + units.count());

  const Indices separating = units.holding(criterion.separators(), count ? *count - units.fixedCount() : units.count());
  saturated = criterion.isSaturatedBy(units.columns(separating));
  if (saturated) units.fix(separating);

  if (count) {
    least = most = *count - units.fixedCount();
    return;
  }
  least = units.fixedCount() > 0 ? 0 : 1;
  most = units.count();
  if (startsFromAll()) return;
  if (isAutomatic()) most = std::min(most, isSequential() ? kMostSequential : kMostRepeated);
  while (most > least && units.mostColumns(most) > criterion.definedUpTo()) --most;
}

Index SearchPlan::largestUnits() const {
  Index largest = units.count();
  while (largest > most && units.mostColumns(largest) > criterion.largestSubset()) --largest;
  return largest;
}

}  // namespace eigenpick
