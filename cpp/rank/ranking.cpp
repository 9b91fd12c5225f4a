#include "rank/ranking.h"

#include "core/conform.h"
#include "core/subset.h"
#include "core/ties.h"
#include "criterion/score.h"
#include "rank/significance.h"

namespace eigenpick {
namespace {

using namespace ranking;

RankMethod defaultMethod(const Input& input) {
  const auto* data = std::get_if<Dataset>(&input);
  if (!data) return criterion::Fisher{};
  if (std::ranges::any_of(data->schema, &Feature::isCategory)) return MutualInformation{};
  if (data->response() == Response::Target) return Pearson{};
  return Anova{};
}

/// `order` says which of two equal scores ranks first.
Scores byCriterion(const Input& input, const CriterionMethod& method, const Indices& order, Warnings& warnings) {
  Scores scores{scoreEachFeature(input, method, warnings)};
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

template <IsCriterion Method>
Scores scoresOf(const Method& method, const Input& input, Ranking& result) {
  Indices order = firstIndices(std::ssize(result.schema));
  if constexpr (Method::traits.span == Span::BoundedPairs) {
    Warnings repeated;
    order = bestFirst(scoreEachFeature(input, method.unbounded(), repeated));
  }
  return byCriterion(input, method, order, result.warnings);
}

std::function<void(double)> byPercent(const OnProgress& onProgress) {
  return [&onProgress, reported = 0.0](double fraction) mutable {
    if (onProgress && fraction >= reported + 0.01) onProgress({reported = fraction});
  };
}

template <IsRanking Method>
Scores scoresOf(Method& method, const Input& input, Ranking& result) {
  if (const auto* data = std::get_if<Dataset>(&input)) {
    const RankOptions& options = result.options;
    return method.score({*data, options.count, options.threshold, result.warnings, byPercent(options.onProgress)});
  }
  fail(ErrorCode::InvalidData, "ranking-needs-rows",
       "\"{method}\" needs rows of data. Class moments can be ranked by a criterion such as \"fisher\".",
       {{"method", Method::name}});
}

void requireValid(const RankOptions& options, const RankMethod& method, Index columns) {
  if (options.count) requireRange("count", *options.count, 1, columns);
  if (options.threshold) requireRange("threshold", *options.threshold, -kInfinity, kInfinity);
  if (!options.falseDiscoveryRate) return;
  requireRange("falseDiscoveryRate", *options.falseDiscoveryRate, 0, 1);
  if (traitsOf(method).tests) return;
  fail(ErrorCode::InvalidOption, "not-a-test",
       "\"{method}\" gives no p-values, so \"falseDiscoveryRate\" does not apply. Use \"count\" or \"threshold\".",
       {{"method", nameOf(method)}});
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

RankingTraits traitsOf(const RankMethod& method) {
  return std::visit(
      []<class Method>(const Method&) -> RankingTraits {
        if constexpr (IsRanking<Method>) {
          return Method::traits;
        } else {
          return {.needs = Method::traits.needs,
                  .categories = Method::traits.evidence == Evidence::Columns,
                  .tests = false,
                  .bySize = false,
                  .prefixes = Prefixes::All,
                  .ignoresUnits = Method::traits.ignoresUnits,
                  .isRandom = false};
        }
      },
      method);
}

Ranking RankOptions::fit(const Input& input) const { return rank(input, *this); }

Indices Ranking::columnsAt(Index count) const {
  // Without a count the lasso orders its columns by size, and with one by their entry.
  if (path && !options.count) return {};
  const Prefixes prefixes = traitsOf(*options.method).prefixes;
  if (prefixes == Prefixes::None || count > std::ssize(prefixes == Prefixes::Kept ? features : order)) return {};
  return sorted({order.begin(), order.begin() + count});
}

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
  if (const auto* data = std::get_if<Dataset>(&input)) requireSound(*data);
  requireValid(options, method, std::ssize(result.schema));

  Scores scores = std::visit([&](auto& chosen) { return scoresOf(chosen, input, result); }, method);
  if (scores.pValues) result.falseDiscoveryRates = falseDiscoveryRates(*scores.pValues);
  keepBest(result, scores.leaders, traitsOf(method).bySize ? scores.values.cwiseAbs() : scores.values);
  if (result.features.empty())
    result.warnings.push_back(notice("nothing-kept", "No feature met the limits, so none was kept."));
  for (const Index j : result.features) result.names.push_back(result.schema[j].name);
  result.outputNames = result.names;
  result.scores = std::move(scores.values);
  result.pValues = std::move(scores.pValues);
  result.redundancy = std::move(scores.redundancy);
  result.representatives = std::move(scores.representatives);
  result.path = std::move(scores.path);
  return result;
}

}  // namespace eigenpick
