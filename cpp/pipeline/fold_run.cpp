#include "pipeline/fold_run.h"

#include <algorithm>
#include <utility>

#include "classify/predictor.h"
#include "core/requirements.h"
#include "core/subset.h"
#include "core/warnings.h"
#include "pipeline/lineage.h"
#include "pipeline/stage.h"
#include "pipeline/tuned_steps.h"

namespace eigenpick {
namespace {

bool reduces(const StepMethod& step) { return stageOf(step) != StepStage::Prepare; }

/// 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, … below `most`, and `most`.
Indices roundCounts(Index most) {
  Indices counts{1, 2, 3, 5, 7, 10, 15, 20, 30, 50};
  for (Index power = 100; power < most; power *= 10) {
    for (const Index factor : {1, 2, 5}) counts.push_back(factor * power);
  }
  std::erase_if(counts, [&](Index count) { return count >= most; });
  counts.push_back(most);
  return counts;
}

/// The step whose count the curve varies.
struct CurveFit {
  Stage input;
  StepModel model;
  /// Just after the step, with all the columns that its counts choose among.
  Stage wide;
};

/// The baseline and the curve branch off the pipeline, and share every fit before the branch.
class FoldRun {
 public:
  FoldRun(const Experiment& experiment, const Steps& steps, FoldReport& report, const OnProgress& onProgress)
      : experiment_(experiment), steps_(steps), report_(report), onProgress_(onProgress) {}

  RowMatrix run(Stage stage, bool withBranches) {
    Lineage lineage(stage.training().columns());
    report_.guessed = !outcomeVaries(stage.training());
    std::optional<Stage> unreduced;
    std::optional<CurveFit> curve;
    while (!report_.guessed && stage.position() < std::ssize(steps_)) {
      const StepMethod& step = steps_[stage.position()];
      if (withBranches && !unreduced && reduces(step)) unreduced = stage;
      StepModel model = stage.fit(step);
      addNew(report_.warnings, warningsOf(model));
      lineage.follow(sourcesOf(model));
      report_.guessed = reduces(step) && sizeOf(step, model) == 0;
      if (report_.guessed) break;
      const Stage before = std::exchange(stage, stage.after(model));
      if (!withBranches || before.position() != experiment_.curveStep) continue;
      curve.emplace(before, std::move(model), stageOf(step) == StepStage::Project ? stage : before.skipping());
    }
    if (report_.guessed) {
      report_.warnings.push_back(notice("fold-guessed",
                                        "Some folds kept no feature or had one outcome to learn from. They predict "
                                        "their largest class, or their mean."));
    }
    shareOfRest_ = unreduced ? 0.25 : 1;
    RowMatrix predictions = report_.guessed ? guess(stage) : predict(stage, report_.warnings);
    report_.uninformed = report_.guessed || !varies(stage.training().x);
    loss_ = lossOf(predictions, stage.heldOut(), experiment_.by);
    report_.kept = lineage.kept();
    report_.allFeaturesLoss = unreduced ? allFeaturesLoss(*unreduced) : loss_;
    if (curve) traceCurve(*curve);
    return predictions;
  }

 private:
  bool outcomeVaries(const Dataset& rows) const {
    for (Index i = 1; i < rows.rows(); ++i) {
      if (rows.outcome(experiment_.by, i) != rows.outcome(experiment_.by, 0)) return true;
    }
    return false;
  }

  RowMatrix guess(const Stage& stage) const {
    const Dataset& training = stage.training();
    if (experiment_.by == Response::Target)
      return RowMatrix::Constant(stage.heldOut().rows(), 1, training.target.mean());
    const Indices sizes = classSizes(training);
    RowMatrix predictions = RowMatrix::Zero(stage.heldOut().rows(), std::ssize(sizes));
    predictions.col(std::ranges::max_element(sizes) - sizes.begin()).setOnes();
    return predictions;
  }

  /// How many branches there will be is not known, so each counts for a share of what is left.
  RowMatrix predict(const Stage& stage, Warnings& warnings) {
    requireQuantities(stage.heldOut());
    const double before = done_;
    done_ += shareOfRest_ * (1 - done_);
    // Whichever of the two takes long reports, and a fraction that falls is not passed on.
    const OnProgress within = [&](Progress progress) { onProgress_({before + progress.fraction * (done_ - before)}); };
    return fitPredictor(stage.training(), *experiment_.options.classifier, warnings, within)
        .predict(stage.heldOut(), within);
  }

  /// Runs a branch to its end.
  double finish(Stage stage, bool reducing) {
    while (stage.position() < std::ssize(steps_)) {
      const StepMethod& step = steps_[stage.position()];
      stage = reducing || !reduces(step) ? stage.after(stage.fit(step)) : stage.skipping();
    }
    Warnings unused;
    return lossOf(predict(stage, unused), stage.heldOut(), experiment_.by);
  }

  std::optional<double> allFeaturesLoss(const Stage& unreduced) {
    try {
      return finish(unreduced, false);
    } catch (const Error& error) {
      report_.warnings.push_back(
          notice("no-baseline", "The classifier cannot run on all features, so that baseline is left out. {cause}",
                 {{"cause", error.notice.message}}));
      return std::nullopt;
    }
  }

  /// Nothing when the step cannot give so many.
  std::optional<double> lossAt(const CurveFit& curve, Index count) {
    const auto& [input, model, wide] = curve;
    StepMethod step = steps_[input.position()];
    if (count == sizeOf(step, model)) return loss_;
    const Indices columns = columnsAt(step, model, count);
    if (!columns.empty()) return finish(wide.narrowed(columns), true);
    if (!experiment_.options.counts || count > input.training().columns()) return std::nullopt;
    setCount(step, count);
    const StepModel refitted = input.fit(step);
    if (sizeOf(step, refitted) != count) return std::nullopt;
    return finish(input.after(refitted), true);
  }

  void traceCurve(const CurveFit& curve) {
    const auto& [input, model, wide] = curve;
    const StepMethod& step = steps_[input.position()];
    Indices counts = roundCounts(wide.training().columns());
    if (countOf(step)) counts.push_back(sizeOf(step, model));
    for (const Index count : distinct(experiment_.options.counts.value_or(counts))) {
      try {
        const std::optional<double> loss = lossAt(curve, count);
        if (!loss) continue;
        report_.counts.push_back(count);
        report_.curveLosses.push_back(*loss);
      } catch (const Error& error) {
        addNew(report_.warnings,
               {notice("no-curve-point", "The curve lacks counts at which the steps cannot run. {cause}",
                       {{"cause", error.notice.message}})});
      }
    }
  }

  const Experiment& experiment_;
  const Steps& steps_;
  FoldReport& report_;
  const OnProgress& onProgress_;
  double loss_ = 0;
  double done_ = 0;
  double shareOfRest_ = 1;
};

}  // namespace

RowMatrix runFold(const Experiment& experiment, const Dataset& whole, Dataset training, Dataset heldOut,
                  FoldReport* report, const OnProgress& onProgress) {
  const Steps steps =
      tunedSteps(stepsFor(experiment.options.steps, training, whole), training, experiment.options.classifier);
  FoldReport unused;
  return FoldRun(experiment, steps, report ? *report : unused, onProgress)
      .run(Stage(std::move(training), steps, std::make_shared<Dataset>(std::move(heldOut))), report != nullptr);
}

}  // namespace eigenpick
