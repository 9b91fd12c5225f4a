#include "core/requirements.h"
#include "pipeline/fold_run.h"
#include "pipeline/pipeline.h"
#include "pipeline/report.h"

namespace eigenpick {
namespace {

/// Whether the steps, fitted once on all rows, lead to the predictions that fitting them in each fold would.
bool mayFitStepsOnce(const Experiment& experiment) {
  bool isScaled = false;
  for (const StepMethod& step : experiment.options.steps) {
    const Learning learns = traitsOf(step).learns;
    isScaled = isScaled || learns == Learning::Scales;
    const bool isInert = (learns == Learning::Nothing && !isScaled) ||
                         (learns == Learning::Fills && !experiment.data.x.hasNaN()) ||
                         (learns == Learning::Scales && traitsOf(*experiment.options.classifier).ignoresUnits);
    if (!isInert) return false;
  }
  return true;
}

class ShareRun {
 public:
  ShareRun(const Experiment& experiment, Share share, const OnProgress& onProgress)
      : experiment_(experiment), share_(share), onProgress_(onProgress) {}

  ValidationPart run() && {
    const auto [permutations, repeats] = std::pair(experiment_.options.permutations, experiment_.options.repeats);
    std::optional<Shuffles> shuffles;
    if (permutations > 0) shuffles.emplace(experiment_.shuffles());
    // The rows that take part are scored on their true labels too.
    const Index unshuffled = shuffles && shuffles->trimmed() > 0 ? 1 : 0;
    rounds_ = repeats * (1 + unshuffled + permutations);
    if (onProgress_) onProgress_({0});
    for (; round_ < repeats; ++round_) {
      part_.predictions.push_back(
          runRound(experiment_.data, round_ == 0 ? experiment_.plan : experiment_.planFor(experiment_.data, round_)));
    }
    for (; round_ < rounds_; ++round_) {
      if (round_ % repeats == 0 && round_ / repeats > unshuffled) shuffles->shuffle();
      const Dataset& scored = experiment_.scored(shuffles->rows());
      const Resampling plan = experiment_.planFor(shuffles->rows(), round_ % repeats);
      Vector losses = lossesByFold(runRound(shuffles->rows(), plan), scored, plan);
      for (Index fold = 0; fold < plan.count; ++fold) losses[fold] *= isMine(fold) ? 1 : 0;
      part_.losses.push_back(std::move(losses));
      part_.worst.push_back(Scorer(scored, plan).worst());
    }
    if (onProgress_) onProgress_({1});
    return std::move(part_);
  }

 private:
  bool isMine(Index fold) const { return (firstTurn_ + fold) % share_.count == share_.index; }

  void advance(double shareOfRound) {
    const double fraction = (round_ + shareOfRound) / rounds_;
    if (onProgress_ && fraction >= reported_ + 0.01 && fraction < 1) onProgress_({reported_ = fraction});
  }

  RowMatrix withoutRefits(const Dataset& rows, const Resampling& plan) {
    if (!plan.leavesOneOut || !mayFitStepsOnce(experiment_)) return noPredictions(rows, plan);
    const PredictorMethod& method = *experiment_.options.classifier;
    const Indices labelled = labelledRows(rows, plan.by);
    Dataset features = rows.takeRows(labelled);
    const Pipeline model = fit(features, {experiment_.options.steps, method});
    if (round_ == 0) part_.warnings = model.warnings;
    features = model.apply(features);
    if (!varies(features.x)) return noPredictions(rows, plan);
    const RowMatrix found = predictWithoutRefits(
        {features, plan.by, false, [&](Progress progress) { advance(progress.fraction); }}, method);
    RowMatrix predictions = noPredictions(rows, plan);
    for (Index i = 0; i < found.rows(); ++i) predictions.row(labelled[i]) = found.row(i);
    return predictions;
  }

  RowMatrix runRound(const Dataset& rows, const Resampling& plan) {
    firstTurn_ = std::exchange(nextTurn_, (nextTurn_ + plan.count) % share_.count);
    const bool hasTurn = (share_.index + share_.count - firstTurn_) % share_.count < plan.count;
    RowMatrix predictions = hasTurn ? withoutRefits(rows, plan) : noPredictions(rows, plan);
    const Learner learner = [&](Index fold, Dataset training, Dataset heldOut) {
      const OnProgress within = [&](Progress progress) { advance((fold + progress.fraction) / plan.count); };
      FoldReport* report =
          round_ < experiment_.options.repeats ? &part_.folds.emplace_back(round_ * plan.count + fold) : nullptr;
      RowMatrix found = runFold(experiment_, rows, std::move(training), std::move(heldOut), report, within);
      within({1});
      return found;
    };
    predictHeldOut(predictions, rows, experiment_.scored(rows), plan, learner,
                   [&](Index fold) { return isMine(fold); });
    return predictions;
  }

  const Experiment& experiment_;
  Share share_;
  const OnProgress& onProgress_;
  Index rounds_ = 1;
  Index round_ = 0;
  /// The share that has this round's first fold, and the next round's.
  Index firstTurn_ = 0;
  Index nextTurn_ = 0;
  double reported_ = 0;
  ValidationPart part_;
};

}  // namespace

ValidationPart runShare(const Experiment& experiment, Share share, const OnProgress& onProgress) {
  requireRange("count", share.count, 1, 1e9);
  requireRange("index", share.index, 0, share.count - 1);
  return ShareRun(experiment, share, onProgress).run();
}

Validation validate(Dataset data, const ValidateOptions& options) {
  const Experiment experiment(std::move(data), options);
  std::vector<ValidationPart> parts;
  parts.push_back(runShare(experiment, {}, options.onProgress));
  return report(experiment, parts);
}

std::vector<Share> SplitValidation::plan(Dataset data, const ValidateOptions& options, Index workers) {
  const double turns = Experiment(std::move(data), options).plan.count * (options.permutations + 1.0) * options.repeats;
  const auto count = static_cast<Index>(std::clamp<double>(workers, 1, turns));
  std::vector<Share> shares(count);
  for (Index index = 0; index < count; ++index) shares[index] = {index, count};
  return shares;
}

ValidationPart SplitValidation::part(Dataset data, const ValidateOptions& options, const Share& share,
                                     const OnProgress& onProgress) {
  return runShare({std::move(data), options}, share, onProgress);
}

Validation SplitValidation::merge(Dataset data, const ValidateOptions& options,
                                  const std::vector<ValidationPart>& parts) {
  return report({std::move(data), options}, parts);
}

}  // namespace eigenpick
