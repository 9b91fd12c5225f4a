#include "search/summary.h"

#include "core/subset.h"

namespace eigenpick {
namespace {

/// A group goes by its first column.
void toFirstColumns(Indices& indices, const Units& units) {
  for (Index& unit : indices) unit = units[unit].front();
}

Trace inColumns(Trace trace, const SearchPlan& plan) {
  for (TraceStep& step : trace.steps) {
    step.features = plan.units.columns(step.features);
    toFirstColumns(step.candidates, plan.units);
    if (step.chosen) step.chosen = plan.units[*step.chosen].front();
    for (double& score : step.scores) score = plan.reported(score);
  }
  for (TraceNode& node : trace.nodes) {
    node.changed = plan.units.own(node.changed);
    node.features = plan.units.columns(node.features);
    node.value = plan.reported(node.value);
    if (node.bound > -kInfinity) node.bound = plan.reported(node.bound);
  }
  return trace;
}

}  // namespace

Selection summarise(const SearchPlan& plan, const Observer& observer, Index size) {
  const ScoredSubset best = observer.bestOfSize(size);
  Selection selection{plan.schema, plan.units.columns(best.features), {}};
  if (plan.options.byGroup) selection.groups.emplace();
  for (const Index j : selection.features) {
    const Feature& feature = plan.schema[j];
    selection.names.push_back(feature.name);
    const std::string& group = feature.group.empty() ? feature.name : feature.group;
    if (selection.groups && std::ranges::count(*selection.groups, group) == 0) selection.groups->push_back(group);
  }
  selection.outputNames = selection.names;
  selection.score = plan.reported(best.score);
  selection.subsets.push_back({selection.features, selection.score});
  for (const auto& [features, score] : observer.boards[size].entries()) {
    if (features == best.features || std::ssize(selection.subsets) == plan.options.keep) continue;
    selection.subsets.push_back({plan.units.columns(features), plan.reported(score)});
  }
  if (traitsOf(plan.options.search).bounds) {
    const bool isSettled = size != observer.places && plan.least < plan.most;
    const double bound = isSettled ? best.score : observer.upperBound.value_or(kInfinity);
    selection.upperBound = plan.reported(std::max(bound, best.score));
  }
  selection.evaluations = observer.evaluations;
  selection.stopReason = StopReason::Stopped;
  selection.shrinkage = plan.criterion.shrinkage();
  selection.options = plan.options;
  selection.options.onProgress = nullptr;
  if (auto* wrapper = std::get_if<criterion::Accuracy>(&*selection.options.criterion)) wrapper->tuning.reset();
  selection.warnings = plan.warnings;
  return selection;
}

void addHistory(const SearchPlan& plan, const Observer& observer, Selection& selection) {
  const Units& units = plan.units;
  for (const auto& [size, score, added, removed, evaluations] : observer.path) {
    selection.path.push_back({size + units.fixedCount(), plan.reported(score),
                              selection.path.empty() ? units.columns(added) : units.own(added), units.own(removed),
                              evaluations});
  }
  if (observer.trace) selection.trace = inColumns(*observer.trace, plan);
}

}  // namespace eigenpick
