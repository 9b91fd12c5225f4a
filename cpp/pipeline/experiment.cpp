#include "pipeline/experiment.h"

#include <algorithm>
#include <cmath>

#include "core/conform.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

constexpr Index kMostPermutations = 100'000;

PredictorMethod defaultClassifier(const Dataset& data) {
  if (data.hasTarget() && !data.hasLabels()) return classifier::LeastSquares{};
  return classifier::Lda{};
}

std::optional<Index> lastStep(const Steps& steps, bool (*isWanted)(const Step&)) {
  for (Index i = std::ssize(steps) - 1; i >= 0; --i) {
    if (isWanted(steps[i])) return i;
  }
  return std::nullopt;
}

}  // namespace

Experiment::Experiment(Dataset given, ValidateOptions givenOptions)
    : data(std::move(given)),
      options(std::move(givenOptions)),
      classifier(options.classifier.value_or(defaultClassifier(data))),
      byTarget(std::holds_alternative<classifier::LeastSquares>(classifier)),
      curveStep(lastStep(options.steps, selects)) {
  options.classifier = classifier;
  if (!curveStep) curveStep = lastStep(options.steps, projects);
  requireRange("permutations", options.permutations, 0, kMostPermutations);
  for (const Index count : options.counts.value_or(Indices{})) requireRange("counts", count, 1, kInfinity);
  requireSound(data);
  data.schema = data.fullSchema();
  const LabelledRows checked(data, byTarget ? LabelledRows::By::Target : LabelledRows::By::Class, warnings);
  if (!options.test) return;

  Dataset test = conform(*options.test, data.schema);
  conformClasses(test, data.classes);
  const bool labelled =
      byTarget ? test.hasTarget() : std::ranges::count(test.labels, kUnlabelled) < std::ssize(test.labels);
  if (!labelled) {
    fail(ErrorCode::InvalidData, "unlabelled-test", R"(The "test" set has nothing to score against. Give it "{part}".)",
         {{"part", byTarget ? "target" : "labels"}});
  }
  if (byTarget) {
    // R² needs a target that varies.
    Warnings unused;
    const LabelledRows varying(test, LabelledRows::By::Target, unused);
  }
  options.test = std::make_shared<Dataset>(std::move(test));
}

double Experiment::outcome(const Dataset& rows, Index row) const {
  if (byTarget) return rows.target[row];
  return rows.labels[row] == kUnlabelled ? kMissing : rows.labels[row];
}

FoldAssignment Experiment::foldsFor(const Dataset& rows) const {
  if (!options.test) return assignFolds(rows, options.folds, byTarget, options.seed);
  FoldAssignment one{Indices(scored().rows()), 1};
  for (Index i = 0; i < scored().rows(); ++i) one.ofRow[i] = std::isnan(outcome(scored(), i)) ? -1 : 0;
  return one;
}

// Replicates are not exchangeable one by one. Groups with one outcome trade it as wholes, and a group with several
// shuffles them among its own rows.
void Experiment::shuffleInto(Dataset& rows, Random& random) const {
  std::vector<Indices> groups(data.groups.empty() ? data.rows() : std::ranges::max(data.groups) + 1);
  for (Index i = 0; i < data.rows(); ++i) {
    if (!std::isnan(outcome(data, i))) groups[data.groups.empty() ? i : data.groups[i]].push_back(i);
  }
  const auto give = [&](Index row, Index donor) {
    if (data.hasLabels()) rows.labels[row] = data.labels[donor];
    if (data.hasTarget()) rows.target[row] = data.target[donor];
  };
  Indices uniform;
  for (Index g = 0; g < std::ssize(groups); ++g) {
    const Indices& members = groups[g];
    if (members.empty()) continue;
    if (std::ranges::all_of(members, [&](Index i) { return outcome(data, i) == outcome(data, members[0]); })) {
      uniform.push_back(g);
      continue;
    }
    Indices donors = members;
    random.shuffle(donors);
    for (Index k = 0; k < std::ssize(members); ++k) give(members[k], donors[k]);
  }
  Indices donors = uniform;
  random.shuffle(donors);
  for (Index k = 0; k < std::ssize(uniform); ++k) {
    for (const Index row : groups[uniform[k]]) give(row, groups[donors[k]][0]);
  }
}

}  // namespace eigenpick
