#include "search/plan.h"

#include <utility>

#include "classify/predictor.h"

namespace eigenpick {
namespace {

SelectOptions completed(SelectOptions options, const Input& input) {
  options.criterion = criterionOrDefault(options.criterion, input);
  options.count = options.count.value_or(AutoCount::Auto);
  requireRange("keep", options.keep, 1, 10'000);
  requireRange("timeLimit", options.timeLimit.value_or(0), 0, kInfinity);
  requireRange("maxEvaluations", options.maxEvaluations.value_or(1), 1, kInfinity);
  std::visit(
      [](const auto& search) {
        if constexpr (requires { search.check(); }) search.check();
      },
      options.search);
  return options;
}

}  // namespace

SearchPlan::SearchPlan(const Input& input, SelectOptions given)
    : schema(schemaOf(input)),
      options(completed(std::move(given), input)),
      units(schema, options),
      criterion(input, *options.criterion, units.allColumns(), warnings) {
  if (traitsOf(options.search).bounds && !criterion.isMonotone()) {
    fail(ErrorCode::NotMonotone, "not-monotone",
         "Branch and bound needs a monotone criterion, and \"{criterion}\" is not. Use \"exhaustive\" or a floating "
         "search.",
         {{"criterion", nameOf(*options.criterion)}});
  }
  const auto* data = std::get_if<Dataset>(&input);
  const bool labelled = data && (data->hasLabels() || data->hasTarget());
  if (validatesSizes() && !labelled) {
    fail(ErrorCode::InvalidOption, "needs-count",
         "An automatic count needs labelled samples to validate on. Give a \"count\".");
  }
  if (options.byGroup && std::ranges::all_of(schema, [](const Feature& feature) { return feature.group.empty(); })) {
    warnings.push_back(notice("no-groups", R"(No column has a "group", so "byGroup" chooses single columns.)"));
  }
  settleSizes();
  if (labelled && isAutomatic() && !startsFromAll()) most = std::clamp(data->rows() / 2, least, most);
}

bool SearchPlan::startsFromAll() const {
  return std::visit(
      []<class Method>(const Method& search) {
        if constexpr (Method::traits.kind == SearchKind::Sequential) return search.startsFromAll();
        return false;
      },
      options.search);
}

bool SearchPlan::stopsAtDecline() const {
  return std::visit(
      []<class Method>(const Method& search) {
        if constexpr (Method::traits.kind == SearchKind::Sequential) return search.stopsAtDecline();
        return false;
      },
      options.search);
}

double SearchPlan::validationSeconds() const {
  if (!validatesSizes()) return 0;
  const auto& data = std::get<Dataset>(criterion.input());
  // Of the sizes past kMostSequential only the last is validated, and a wide fit works through the rows.
  const auto cost = [&](Index size) {
    const double columns = units.mostColumns(size);
    const double lesser = std::clamp<double>(columns, 1, data.rows());
    return linearFitCost(data, static_cast<Index>(lesser)) * std::max(1.0, columns / lesser);
  };
  double operations = cost(most);
  for (Index size = least; size < std::min(most, least + kMostSequential); ++size) operations += cost(size);
  return kSizeFolds * operations / kOperationsPerSecond;
}

double SearchPlan::searchSeconds() const {
  constexpr double kLargestShare = 0.4;
  return options.timeLimit ? timeLimit() - std::min(validationSeconds(), kLargestShare * timeLimit()) : kInfinity;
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
