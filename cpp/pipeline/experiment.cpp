#include "pipeline/experiment.h"

#include <algorithm>

#include "classify/predictor.h"
#include "core/conform.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

constexpr Index kMostRepeats = 1000;
constexpr Index kMostPermutations = 100'000;

ValidateOptions withClassifier(ValidateOptions options, const Dataset& data) {
  if (!options.classifier) options.classifier = defaultPredictor(data.response());
  return options;
}

std::optional<Index> lastStep(const Steps& steps, StepStage stage) {
  for (Index i = std::ssize(steps) - 1; i >= 0; --i) {
    if (stageOf(steps[i]) == stage) return i;
  }
  return std::nullopt;
}

SeparateSet conformedTest(const Dataset& given, const Dataset& data, Response by) {
  Dataset test = conform(given, data.schema);
  conformClasses(test, data.classes);
  test.origin.option = "test";
  const bool byTarget = by == Response::Target;
  if (byTarget ? !test.hasTarget() : std::ranges::count(test.labels, kUnlabelled) == std::ssize(test.labels)) {
    fail(ErrorCode::InvalidData, "unlabelled-test", R"(The "test" set has nothing to score against. Give it "{part}".)",
         {{"part", byTarget ? "target" : "labels"}});
  }
  if (byTarget) {
    // R² needs a target that varies.
    Warnings unused;
    const LabelledRows varying(test, by, unused);
  }
  return std::make_shared<Dataset>(std::move(test));
}

}  // namespace

Experiment::Experiment(Dataset given, ValidateOptions givenOptions)
    : data(std::move(given)),
      options(withClassifier(std::move(givenOptions), data)),
      by(responseFor(*options.classifier, data)),
      plan(check()),
      curveStep(lastStep(options.steps, StepStage::Select)) {
  if (!curveStep) curveStep = lastStep(options.steps, StepStage::Project);
  if (by == Response::Classes) warnOfRareClasses(plan, data, scored(data), warnings);
}

Resampling Experiment::check() {
  requireRange("permutations", options.permutations, 0, kMostPermutations);
  for (const Index count : options.counts.value_or(Indices{})) requireRange("counts", count, 1, kInfinity);
  requireSound(data);
  data.schema = data.fullSchema();
  const LabelledRows checked(data, by, warnings);
  if (options.test) options.test = conformedTest(*options.test, data, by);
  requireRange("repeats", options.repeats, 1, kMostRepeats);
  if (options.test && options.holdOut) {
    fail(ErrorCode::InvalidOption, "test-and-hold-out", "Give a test set or a share to hold out, not both.");
  }
  Resampling first = planFor(data, 0);
  // Only what is drawn at random can be drawn again.
  const auto* count = std::get_if<Index>(&options.folds);
  if (!options.holdOut && (options.test || !count || first.leavesOneOut)) options.repeats = 1;
  return first;
}

Resampling Experiment::planFor(const Dataset& rows, Index repeat) const {
  if (options.test) return {*options.test, by};
  // Neighbouring seeds share no repeat.
  const Index seed = repeat == 0 ? options.seed : Random(options.seed).below(1'000'000'000) + repeat;
  return options.holdOut ? Resampling(rows, by, HoldOut{*options.holdOut}, seed)
                         : Resampling(rows, by, options.folds, seed);
}

Shuffles Experiment::shuffles() const {
  return {data, by, options.test || options.holdOut ? Folds() : options.folds, options.seed};
}

}  // namespace eigenpick
