#include "rank/ranking.h"

#include "core/conform.h"
#include "core/subset.h"
#include "core/ties.h"
#include "criterion/score.h"
#include "rank/component_choice.h"
#include "rank/discrete_filters.h"
#include "rank/discretize.h"
#include "rank/mic.h"
#include "rank/mutual_information.h"
#include "rank/relieff.h"
#include "rank/significance.h"
#include "rank/univariate.h"

namespace eigenpick {
namespace {

using namespace ranking;
using By = LabelledRows::By;

constexpr Index kDefaultMrmrCount = 100;

RankMethod defaultMethod(const Input& input) {
  const auto* data = std::get_if<Dataset>(&input);
  if (!data) return criterion::Fisher{};
  if (std::ranges::any_of(data->schema, &Feature::isCategory)) return MutualInformation{};
  if (data->hasTarget() && !data->hasLabels()) return Pearson{};
  return Anova{};
}

/// Runs a method, and fills in those of its defaults that depend on the data.
struct Scorer {
  const Input& input;
  const RankOptions& options;
  const char* name;
  Warnings& warnings;

  Scores operator()(const CriterionMethod& method) const;
  Scores operator()(Variance /*method*/) const { return variances(data()); }
  Scores operator()(VariationRatio /*method*/) const { return variationRatios(data()); }
  Scores operator()(Anova /*method*/) const {
    return by() == By::Class ? anova(data(), warnings) : regressionF(supervised());
  }
  Scores operator()(Pearson /*method*/) const { return pearson(correlated()); }
  Scores operator()(Spearman /*method*/) const { return spearman(correlated()); }
  Scores operator()(Chi2& method) const { return chi2(binned(method.bins), method); }
  Scores operator()(const MutualInformation& method) const { return mutualInformation(supervised(), method); }
  Scores operator()(const Mic& method) const { return mic(supervised(), method); }
  Scores operator()(const ReliefF& method) const { return relieff(supervised(), method); }
  Scores operator()(const Fcbf& method) const { return fcbf(supervised(), method); }
  Scores operator()(Mrmr& method) const {
    return mrmr(binned(method.bins), method, options.count.value_or(kDefaultMrmrCount),
                options.threshold.value_or(-kInfinity));
  }
  Scores operator()(const PcaKey& method) const { return pcaKey(data(), method); }
  Scores operator()(const PcaDiscard& method) const { return pcaDiscard(data(), method); }
  Scores operator()(const PcaCluster& method) const { return pcaCluster(data(), method, options.count); }

  const Dataset& data() const {
    if (const auto* rows = std::get_if<Dataset>(&input)) return *rows;
    fail(ErrorCode::InvalidData, "ranking-needs-rows",
         "\"{method}\" needs rows of data. Class moments can be ranked by a criterion such as \"fisher\".",
         {{"method", name}});
  }
  By by() const { return data().hasTarget() && !data().hasLabels() ? By::Target : By::Class; }
  Supervised supervised() const { return {data(), by(), warnings}; }
  Supervised correlated() const { return {data(), data().hasTarget() ? By::Target : By::Class, warnings}; }
  Supervised binned(std::optional<Index>& bins) const {
    Supervised problem = supervised();
    if (!bins) bins = defaultBins(problem.data().rows());
    return problem;
  }
};

Scores Scorer::operator()(const CriterionMethod& method) const {
  Scores scores{scoreEachFeature(input, method, warnings)};
  // Equal keys rank in this order.
  Indices order = firstIndices(scores.values.size());
  if (const auto* saturating = std::get_if<criterion::JeffriesMatusita>(&method)) {
    Warnings repeated;
    order = bestFirst(scoreEachFeature(input, criterion::Bhattacharyya{{saturating->combine}}, repeated));
  }
  Vector keys = scores.values;
  // Where a useful feature can score below 0, the 0 of a constant column must not beat it.
  if (const auto* rows = std::get_if<Dataset>(&input); rows && keys.minCoeff() < 0) {
    const Ranges ranges(rows->x);
    for (Index j = 0; j < keys.size(); ++j) {
      if (ranges.width[j] == 0) keys[j] = -kInfinity;
    }
  }
  Vector orderedKeys(keys.size());
  for (Index i = 0; i < keys.size(); ++i) orderedKeys[i] = keys[order[i]];
  scores.leaders = bestFirst(orderedKeys);
  for (Index& place : *scores.leaders) place = order[place];
  return scores;
}

void requireValid(const RankOptions& options, const RankMethod& method, const char* name, Index columns) {
  if (options.count) requireRange("count", *options.count, 1, columns);
  if (options.threshold) requireRange("threshold", *options.threshold, -kInfinity, kInfinity);
  if (!options.falseDiscoveryRate) return;
  requireRange("falseDiscoveryRate", *options.falseDiscoveryRate, 0, 1);
  if (isOneOf<Anova, Pearson, Spearman, Chi2>(method)) return;
  fail(ErrorCode::InvalidOption, "not-a-test",
       "\"{method}\" gives no p-values, so \"falseDiscoveryRate\" does not apply. Use \"count\" or \"threshold\".",
       {{"method", name}});
}

/// Sets `order` and `features`. The columns kept come first, then the other leaders, then the rest.
void keepBest(Ranking& result, const std::optional<Indices>& leaders, const Vector& strengths) {
  const RankOptions& options = result.options;
  const Indices byStrength = bestFirst(strengths);
  const Indices& candidates = leaders ? *leaders : byStrength;
  Indices kept;
  for (const Index j : candidates) {
    if (options.count == std::ssize(kept)) break;
    if (options.threshold && !exceeds(strengths[j], *options.threshold)) continue;
    if (result.falseDiscoveryRates && exceeds((*result.falseDiscoveryRates)[j], options.falseDiscoveryRate.value_or(1)))
      continue;
    kept.push_back(j);
  }
  std::vector<bool> placed(strengths.size());
  for (const Indices* columns : {&std::as_const(kept), &candidates, &byStrength}) {
    for (const Index j : *columns) {
      if (!placed[j]) result.order.push_back(j);
      placed[j] = true;
    }
  }
  result.features = sorted(std::move(kept));
}

}  // namespace

Dataset Ranking::apply(const Dataset& data) const {
  if (features.empty()) {
    fail(
        ErrorCode::InvalidOption, "ranking-is-empty",
        "The ranking kept no feature, so there is nothing to pass on. Loosen its limits, or give a \"count\" instead.");
  }
  return keepFeatures(data, features);
}

Ranking rank(const Input& input, const RankOptions& options) {
  Ranking result;
  result.schema = schemaOf(input);
  result.options = options;
  if (!options.method) result.options.method = defaultMethod(input);
  RankMethod& method = *result.options.method;
  const char* name = std::visit([](const auto& chosen) { return chosen.name; }, method);
  if (const auto* data = std::get_if<Dataset>(&input)) requireSound(*data);
  requireValid(options, method, name, std::ssize(result.schema));

  Scores scores = std::visit(Scorer{input, options, name, result.warnings}, method);
  if (scores.pValues) result.falseDiscoveryRates = falseDiscoveryRates(*scores.pValues);
  keepBest(result, scores.leaders, isOneOf<Pearson, Spearman>(method) ? scores.values.cwiseAbs() : scores.values);
  if (result.features.empty())
    result.warnings.push_back(notice("nothing-kept", "No feature met the limits, so none was kept."));
  for (const Index j : result.features) result.names.push_back(result.schema[j].name);
  result.outputNames = result.names;
  result.scores = std::move(scores.values);
  result.pValues = std::move(scores.pValues);
  result.redundancy = std::move(scores.redundancy);
  result.representatives = std::move(scores.representatives);
  return result;
}

}  // namespace eigenpick
