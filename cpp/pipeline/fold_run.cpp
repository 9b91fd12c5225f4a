#include "pipeline/fold_run.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "classify/predictor.h"
#include "core/requirements.h"
#include "core/subset.h"
#include "pipeline/curve.h"
#include "pipeline/stage.h"
#include "pipeline/warnings.h"

namespace eigenpick {
namespace {

/// Follows the data's columns through the steps, up to the first projection, which mixes all that reach it.
class Lineage {
 public:
  explicit Lineage(Index columns) : sources_(firstIndices(columns)) {}

  void follow(const Step& step, const StepModel& model) {
    mixed_ = mixed_ || projects(step);
    if (mixed_) return;
    Indices next;
    if (const Indices* kept = keptBy(model)) {
      for (const Index j : *kept) next.push_back(sources_[j]);
    } else if (const auto* oneHot = std::get_if<OneHotModel>(&model)) {
      for (Index j = 0; j < std::ssize(sources_); ++j) {
        next.resize(next.size() + (contains(oneHot->columns, j) ? oneHot->schema[j].levels.size() : 1), sources_[j]);
      }
    } else {
      return;
    }
    sources_ = std::move(next);
  }

  Indices kept() && {
    sources_.erase(std::unique(sources_.begin(), sources_.end()), sources_.end());
    return std::move(sources_);
  }

 private:
  /// For each column now, the data's column that it came from; ascending.
  Indices sources_;
  bool mixed_ = false;
};

bool reduces(const Step& step) { return selects(step) || projects(step); }

/// The steps, with any folds that a wrapper was given for all rows cut down to these.
Steps stepsFor(Steps steps, const Indices& training, Index rows) {
  for (Step& step : steps) {
    auto* wrapper = wrapperOf(step);
    auto* given = wrapper && wrapper->folds ? std::get_if<Indices>(&*wrapper->folds) : nullptr;
    if (!given) continue;
    if (std::ssize(*given) != rows) {
      fail(ErrorCode::InvalidOption, "wrong-length", "\"{part}\" has {length} entries, but x calls for {expected}.",
           {{"part", "folds"}, {"length", given->size()}, {"expected", rows}});
    }
    Indices part;
    for (const Index row : training) part.push_back((*given)[row]);
    *given = std::move(part);
  }
  return steps;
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
  FoldRun(const Experiment& experiment, const Steps& steps, const Indices& heldRows, FoldResult& result)
      : experiment_(experiment), steps_(steps), heldRows_(heldRows), result_(result) {}

  void run(Stage stage) {
    Lineage lineage(stage.training().columns());
    result_.guessed = !outcomeVaries(stage.training());
    std::optional<Stage> unreduced;
    std::optional<CurveFit> curve;
    while (!result_.guessed && stage.position() < std::ssize(steps_)) {
      const Step& step = steps_[stage.position()];
      if (!unreduced && reduces(step)) unreduced = stage;
      StepModel model = stage.fit(step);
      addNew(result_.warnings, warningsOf(model));
      lineage.follow(step, model);
      result_.guessed = sizeOf(model) == 0;
      if (result_.guessed) break;
      const Stage before = std::exchange(stage, stage.after(model));
      if (before.position() != experiment_.curveStep) continue;
      curve.emplace(before, std::move(model), projects(step) ? stage : before.skipping());
    }
    if (result_.guessed) {
      result_.warnings.push_back(notice("fold-guessed",
                                        "Some folds kept no feature or had one outcome to learn from. They predict "
                                        "their largest class, or their mean."));
    }
    result_.predictions = result_.guessed ? guess(stage) : classify(stage, result_.warnings);
    result_.loss = lossOf(stage, result_.predictions);
    if (result_.round > 0) return;
    result_.kept = std::move(lineage).kept();
    result_.allFeaturesLoss = unreduced ? allFeaturesLoss(*unreduced) : result_.loss;
    if (curve) traceCurve(*curve);
  }

 private:
  bool outcomeVaries(const Dataset& rows) const {
    for (Index i = 1; i < rows.rows(); ++i) {
      if (experiment_.outcome(rows, i) != experiment_.outcome(rows, 0)) return true;
    }
    return false;
  }

  Vector guess(const Stage& stage) const {
    const Dataset& training = stage.training();
    const Indices sizes = classSizes(training);
    const double value =
        experiment_.byTarget ? training.target.mean() : std::ranges::max_element(sizes) - sizes.begin();
    return Vector::Constant(stage.heldOut().rows(), value);
  }

  Vector classify(const Stage& stage, Warnings& warnings) const {
    requireQuantities(stage.heldOut());
    const RowMatrix predicted =
        fitPredictor(stage.training(), experiment_.classifier, warnings).predict(stage.heldOut().x, heldRows_);
    Vector outcomes = predicted.col(0);
    if (!experiment_.byTarget) std::ranges::copy(mostProbable(predicted), outcomes.data());
    return outcomes;
  }

  double lossOf(const Stage& stage, const Vector& predictions) const {
    double loss = 0;
    for (Index i = 0; i < predictions.size(); ++i) {
      const double error = predictions[i] - experiment_.outcome(stage.heldOut(), i);
      if (!std::isnan(error) && error != 0) loss += experiment_.byTarget ? error * error : 1;
    }
    return loss;
  }

  /// Runs a branch to its end.
  double finish(Stage stage, bool reducing) const {
    while (stage.position() < std::ssize(steps_)) {
      const Step& step = steps_[stage.position()];
      stage = reducing || !reduces(step) ? stage.after(stage.fit(step)) : stage.skipping();
    }
    Warnings unused;
    return lossOf(stage, classify(stage, unused));
  }

  std::optional<double> allFeaturesLoss(const Stage& unreduced) {
    try {
      return finish(unreduced, false);
    } catch (const Error& error) {
      result_.warnings.push_back(
          notice("no-baseline", "The classifier cannot run on all features, so that baseline is left out. {cause}",
                 {{"cause", error.notice.message}}));
      return std::nullopt;
    }
  }

  /// Nothing when the step cannot give so many.
  std::optional<double> lossAt(const CurveFit& curve, Index count) const {
    const auto& [input, model, wide] = curve;
    if (count == sizeOf(model)) return result_.loss;
    const Indices columns = columnsAt(model, count);
    if (!columns.empty()) return finish(wide.narrowed(columns), true);
    if (!experiment_.options.counts || count > input.training().columns()) return std::nullopt;
    Step step = steps_[input.position()];
    setCount(step, count);
    const StepModel refitted = input.fit(std::move(step));
    if (sizeOf(refitted) != count) return std::nullopt;
    return finish(input.after(refitted), true);
  }

  void traceCurve(const CurveFit& curve) {
    const auto& [input, model, wide] = curve;
    Indices counts = roundCounts(wide.training().columns());
    if (countOf(steps_[input.position()])) counts.push_back(sizeOf(model));
    for (const Index count : sorted(experiment_.options.counts.value_or(counts))) {
      if (contains(result_.counts, count)) continue;
      try {
        const std::optional<double> loss = lossAt(curve, count);
        if (!loss) continue;
        result_.counts.push_back(count);
        result_.curveLosses.push_back(*loss);
      } catch (const Error& error) {
        addNew(result_.warnings,
               {notice("no-curve-point", "The curve lacks counts at which the steps cannot run. {cause}",
                       {{"cause", error.notice.message}})});
      }
    }
  }

  const Experiment& experiment_;
  const Steps& steps_;
  /// Empty for a separate test set.
  const Indices& heldRows_;
  FoldResult& result_;
};

}  // namespace

FoldResult runFold(const Experiment& experiment, const Dataset& rows, const FoldAssignment& folds, Index round,
                   Index fold) {
  SeparateSet heldOut = experiment.options.test;
  Indices training;
  for (Index i = 0; i < rows.rows(); ++i) {
    if (!std::isnan(experiment.outcome(rows, i)) && (heldOut || folds.ofRow[i] != fold)) training.push_back(i);
  }
  const Indices heldRows = heldOut ? Indices() : folds.heldOut(fold);
  if (!heldOut) heldOut = std::make_shared<Dataset>(rows.takeRows(heldRows));
  const Steps steps = stepsFor(experiment.options.steps, training, rows.rows());
  FoldResult result{round, fold};
  FoldRun(experiment, steps, heldRows, result).run(Stage(rows.takeRows(training), steps, std::move(heldOut)));
  return round == 0 ? result : FoldResult{round, fold, result.loss};
}

}  // namespace eigenpick
