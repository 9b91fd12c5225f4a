#include "pipeline/report.h"

#include <algorithm>
#include <cmath>

#include "core/requirements.h"
#include "core/ties.h"
#include "pipeline/warnings.h"

namespace eigenpick {
namespace {

using Results = std::vector<const FoldResult*>;

void requireWhole(bool whole) {
  if (!whole) fail(ErrorCode::InvalidOption, "parts-do-not-fit", "The parts are not the shares of this validation.");
}

/// Turns losses into scores: 1 − loss / (rows × unit), where the unit is 1 or the variance of the held-out targets.
class Scorer {
 public:
  Scorer(const Experiment& experiment, const Dataset& rows, const FoldAssignment& folds) : sizes_(folds.count) {
    double sum = 0;
    for (Index i = 0; i < rows.rows(); ++i) {
      if (folds.ofRow[i] < 0) continue;
      ++sizes_[folds.ofRow[i]];
      ++rows_;
      sum += experiment.outcome(rows, i);
    }
    if (!experiment.byTarget) return;
    double squares = 0;
    for (const double value : rows.target) {
      if (!std::isnan(value)) squares += (value - sum / rows_) * (value - sum / rows_);
    }
    unit_ = squares / rows_;
  }

  double rows() const { return rows_; }
  double overall(const Vector& losses) const { return score(losses.sum(), rows_); }
  Vector byFold(Vector losses) const {
    for (Index fold = 0; fold < losses.size(); ++fold) losses[fold] = score(losses[fold], sizes_[fold]);
    return losses;
  }

 private:
  double score(double loss, double rows) const { return (rows - loss / unit_) / rows; }

  Indices sizes_;
  double rows_ = 0;
  double unit_ = 1;
};

/// Each round's results by fold. The shares took the folds in turn.
std::vector<Results> byRound(const std::vector<ValidationPart>& parts, Index rounds) {
  std::vector<Results> results(rounds);
  std::size_t total = 0;
  for (const ValidationPart& part : parts) total += part.size();
  for (std::size_t job = 0; job < total; ++job) {
    const ValidationPart& part = parts[job % parts.size()];
    requireWhole(job / parts.size() < part.size());
    const FoldResult& result = part[job / parts.size()];
    requireWhole(result.round >= 0 && result.round < rounds && result.fold == std::ssize(results[result.round]));
    results[result.round].push_back(&result);
  }
  return results;
}

Vector lossesOf(const Results& results, const FoldAssignment& folds) {
  requireWhole(std::ssize(results) == folds.count);
  Vector losses(folds.count);
  for (const FoldResult* result : results) losses[result->fold] = result->loss;
  return losses;
}

/// For each scored row; NaN for an unlabelled one.
Vector gatherPredictions(const Experiment& experiment, const Results& results, const FoldAssignment& folds) {
  Vector predictions = Vector::Constant(std::ssize(folds.ofRow), kMissing);
  Indices taken(folds.count);
  for (Index i = 0; i < predictions.size(); ++i) {
    const Index fold = folds.ofRow[i];
    if (fold < 0) continue;
    const Index place = experiment.options.test ? i : taken[fold]++;
    requireWhole(place < results[fold]->predictions.size());
    predictions[i] = results[fold]->predictions[place];
  }
  return predictions;
}

void reportClasses(const Experiment& experiment, const Vector& predictions, double rows, Validation& result) {
  const Dataset& scored = experiment.scored();
  const Index classes = std::ssize(scored.classes);
  result.accuracy = result.score;
  result.classes = scored.classes;
  requireMemory(static_cast<double>(classes) * classes);
  RowMatrix& confusion = result.confusion.emplace(RowMatrix::Zero(classes, classes));
  for (Index i = 0; i < predictions.size(); ++i) {
    if (std::isnan(predictions[i])) continue;
    requireWhole(predictions[i] >= 0 && predictions[i] < classes);
    const auto label = static_cast<Index>(predictions[i]);
    ++confusion(scored.labels[i], label);
    std::visit([&](const auto& name) { result.predictions[i] = name; }, scored.classes[label]);
  }
  const Indices sizes = classSizes(scored);
  auto& recall = result.recall.emplace(classes);
  double sum = 0;
  for (Index c = 0; c < classes; ++c) {
    if (sizes[c] > 0) sum += recall[c].emplace<double>(confusion(c, c) / sizes[c]);
  }
  result.balancedAccuracy = sum / (classes - std::ranges::count(sizes, 0));
  const Indices trained = classSizes(experiment.data);
  result.baselines.majority = sizes[std::ranges::max_element(trained) - trained.begin()] / rows;
}

/// The counts that every fold has.
std::vector<CurvePoint> curveOf(const Results& results, const Scorer& scorer) {
  const auto learnt = std::ranges::find(results, false, &FoldResult::guessed);
  if (learnt == results.end()) return {};
  std::vector<CurvePoint> curve;
  for (const Index count : (*learnt)->counts) {
    Vector losses(std::ssize(results));
    for (const FoldResult* result : results) {
      const auto place = std::ranges::find(result->counts, count) - result->counts.begin();
      const double otherwise = result->guessed ? result->loss : kMissing;
      losses[result->fold] = place < std::ssize(result->curveLosses) ? result->curveLosses[place] : otherwise;
    }
    if (!std::isnan(losses.sum()))
      curve.push_back({count, scorer.overall(losses), standardError(scorer.byFold(losses))});
  }
  return curve;
}

PermutationTest permutationTest(const Experiment& experiment, const std::vector<Results>& rounds, double score) {
  PermutationTest test{Vector(experiment.options.permutations)};
  Random random(experiment.options.seed);
  Dataset shuffled = experiment.data;
  double asGood = 0;
  for (Index k = 0; k < test.scores.size(); ++k) {
    experiment.shuffleInto(shuffled, random);
    const FoldAssignment folds = experiment.foldsFor(shuffled);
    const Scorer scorer(experiment, experiment.options.test ? experiment.scored() : shuffled, folds);
    test.scores[k] = scorer.overall(lossesOf(rounds[k + 1], folds));
    if (!exceeds(score, test.scores[k])) ++asGood;
  }
  test.pValue = (1 + asGood) / (1 + test.scores.size());
  return test;
}

}  // namespace

Validation report(const Experiment& experiment, const std::vector<ValidationPart>& parts) {
  const std::vector<Results> rounds = byRound(parts, experiment.options.permutations + 1);
  const Results& results = rounds[0];
  const FoldAssignment folds = experiment.foldsFor(experiment.data);
  const Scorer scorer(experiment, experiment.scored(), folds);
  const Vector losses = lossesOf(results, folds);

  Validation result;
  result.options = experiment.options;
  result.warnings = experiment.warnings;
  result.schema = experiment.data.schema;
  result.folds = folds.ofRow;
  result.score = scorer.overall(losses);
  result.foldScores = scorer.byFold(losses);
  result.standardDeviation = foldDeviation(result.foldScores);
  result.standardError = standardError(result.foldScores);

  const Vector predictions = gatherPredictions(experiment, results, folds);
  result.predictions.resize(predictions.size());
  if (experiment.byTarget) {
    result.r2 = result.score;
    result.rmse = std::sqrt(losses.sum() / scorer.rows());
    for (Index i = 0; i < predictions.size(); ++i) {
      if (!std::isnan(predictions[i])) result.predictions[i] = predictions[i];
    }
  } else {
    reportClasses(experiment, predictions, scorer.rows(), result);
  }

  Vector allFeatures(folds.count);
  result.selectionFrequency.setZero(experiment.data.columns());
  for (const FoldResult* fold : results) {
    allFeatures[fold->fold] = fold->allFeaturesLoss.value_or(kMissing);
    addNew(result.warnings, fold->warnings);
    for (const Index j : fold->kept) {
      requireWhole(j >= 0 && j < experiment.data.columns());
      ++result.selectionFrequency[j];
    }
  }
  result.selectionFrequency /= folds.count;
  if (!std::isnan(allFeatures.sum())) result.baselines.allFeatures = scorer.overall(allFeatures);
  result.curveStep = experiment.curveStep;
  result.curve = curveOf(results, scorer);
  if (rounds.size() > 1) result.permutation = permutationTest(experiment, rounds, result.score);
  return result;
}

}  // namespace eigenpick
