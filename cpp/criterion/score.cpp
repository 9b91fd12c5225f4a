#include "criterion/score.h"

#include "core/subset.h"
#include "criterion/prepared.h"

namespace eigenpick {

double score(const Input& input, const ScoreOptions& options) {
  const Schema schema = schemaOf(input);
  const Indices features = options.features ? sorted(resolveColumns("features", *options.features, schema))
                                            : firstIndices(std::ssize(schema));
  if (options.features) requireRange("features.length", std::ssize(features), 1, kInfinity);
  Warnings warnings;
  PreparedCriterion prepared(input, criterionOrDefault(options.criterion, input), features, warnings);
  const bool saturated = prepared.isSaturatedBy(features);
  return prepared.run(std::ssize(features), options.shrinkage, false, [&](Criterion& criterion) {
    return criterion.reported(saturated ? kInfinity : criterion.score(features));
  });
}

Vector scoreEachFeature(const Input& input, const CriterionMethod& method, Warnings& warnings) {
  const Indices all = firstIndices(std::ssize(schemaOf(input)));
  PreparedCriterion prepared(input, method, all, warnings);
  Vector scores = prepared.run(1, std::nullopt, false, [&](Criterion& criterion) {
    Vector values = criterion.scoreAdditions({}, all, {});
    for (const Index j : prepared.separators()) {
      if (prepared.isSaturatedBy({j})) values[j] = kInfinity;
    }
    for (double& value : values) value = criterion.reported(value);
    return values;
  });
  if (const auto* data = std::get_if<Dataset>(&input)) {
    const Vector lows = data->x.colwise().minCoeff();
    const Vector highs = data->x.colwise().maxCoeff();
    for (const Index j : all) {
      if (isConstant(lows[j], highs[j])) scores[j] = 0;
    }
  }
  return scores;
}

}  // namespace eigenpick
