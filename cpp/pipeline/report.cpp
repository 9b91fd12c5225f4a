#include "pipeline/report.h"

#include <algorithm>
#include <cmath>

#include "core/requirements.h"
#include "core/ties.h"
#include "core/warnings.h"
#include "resample/held_out.h"

namespace eigenpick {
namespace {

using Parts = std::vector<ValidationPart>;
using Reports = std::vector<const FoldReport*>;

void requireWhole(bool whole) {
  if (!whole) fail(ErrorCode::InvalidOption, "parts-do-not-fit", "The parts are not the shares of this validation.");
}

RowMatrix gatherPredictions(const Experiment& experiment, const Parts& parts) {
  RowMatrix predictions = noPredictions(experiment.data, experiment.plan);
  for (const ValidationPart& part : parts) {
    requireWhole(part.predictions.rows() == predictions.rows() && part.predictions.cols() == predictions.cols());
    for (Index i = 0; i < predictions.rows(); ++i) {
      if (!std::isnan(part.predictions(i, 0))) predictions.row(i) = part.predictions.row(i);
    }
  }
  for (Index i = 0; i < predictions.rows(); ++i)
    requireWhole(std::isnan(predictions(i, 0)) == (experiment.plan.ofRow[i] < 0));
  return predictions;
}

/// By fold.
Reports gatherReports(const Experiment& experiment, const Parts& parts) {
  Reports reports;
  for (const ValidationPart& part : parts) {
    for (const FoldReport& report : part.folds) {
      requireWhole(report.fold >= 0 && report.fold < experiment.plan.count);
      reports.push_back(&report);
    }
  }
  std::ranges::sort(reports, {}, &FoldReport::fold);
  return reports;
}

void reportClasses(const Experiment& experiment, const RowMatrix& predictions, double rows, Validation& result) {
  const Dataset& scored = experiment.scored(experiment.data);
  const Index classes = std::ssize(scored.classes);
  result.accuracy = result.score;
  result.classes = scored.classes;
  requireMemory(static_cast<double>(classes) * classes);
  RowMatrix& confusion = result.confusion.emplace(RowMatrix::Zero(classes, classes));
  for (const Index i : labelledRows(scored, Response::Classes)) {
    const auto label = static_cast<Index>(predicted(predictions, Response::Classes, i));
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
std::vector<CurvePoint> curveOf(const Reports& reports, const Vector& ownLosses, const Scorer& scorer) {
  const auto learnt = std::ranges::find(reports, false, &FoldReport::guessed);
  if (learnt == reports.end()) return {};
  std::vector<CurvePoint> curve;
  for (const Index count : (*learnt)->counts) {
    Vector losses = ownLosses;
    for (const FoldReport* report : reports) {
      const auto place = std::ranges::find(report->counts, count) - report->counts.begin();
      if (place < std::ssize(report->curveLosses)) {
        losses[report->fold] = report->curveLosses[place];
      } else if (!report->guessed) {
        losses[report->fold] = kMissing;
      }
    }
    if (!std::isnan(losses.sum()))
      curve.push_back({count, scorer.overall(losses), standardError(scorer.byFold(losses))});
  }
  return curve;
}

/// A fold with no report was predicted by a fast path, so it had no step that selects or projects.
void reportFolds(const Reports& reports, const Vector& losses, const Scorer& scorer, Validation& result) {
  Vector allFeatures = losses;
  const Index columns = std::ssize(result.schema);
  result.selectionFrequency.setConstant(columns, losses.size() - std::ssize(reports));
  for (const FoldReport* report : reports) {
    allFeatures[report->fold] = report->allFeaturesLoss.value_or(kMissing);
    addNew(result.warnings, report->warnings);
    for (const Index j : report->kept) {
      requireWhole(j >= 0 && j < columns);
      ++result.selectionFrequency[j];
    }
  }
  result.selectionFrequency /= losses.size();
  if (!std::isnan(allFeatures.sum())) result.baselines.allFeatures = scorer.overall(allFeatures);
  result.curve = curveOf(reports, losses, scorer);
}

void testPermutations(const Experiment& experiment, const Parts& parts, Validation& result) {
  // A shuffle moves the outcomes among the rows that take part, so one scorer serves all.
  const Shuffles shuffles = experiment.shuffles();
  const Scorer scorer(experiment.scored(shuffles.rows()), experiment.planFor(shuffles.rows()));
  const Index count = experiment.options.permutations;
  Vector scores(count + (shuffles.trimmed() > 0 ? 1 : 0));
  for (const ValidationPart& part : parts) requireWhole(std::ssize(part.losses) == scores.size());
  for (Index round = 0; round < scores.size(); ++round) {
    Vector losses = Vector::Zero(parts[0].losses[round].size());
    for (const ValidationPart& part : parts) {
      requireWhole(part.losses[round].size() == losses.size());
      losses += part.losses[round];
    }
    scores[round] = scorer.overall(losses);
  }

  PermutationTest& test =
      result.permutation.emplace(scores.tail(count), shuffles.trimmed() > 0 ? scores[0] : result.score);
  test.pValue =
      (1.0 + std::ranges::count_if(test.scores, [&](double score) { return !exceeds(test.observed, score); })) /
      (1 + count);
  if (shuffles.trimmed() == 0) return;
  result.warnings.push_back(
      notice("groups-trimmed",
             "Only groups of one size can trade labels, so the permutation test leaves out {rows} "
             "rows, for the true labels too.",
             {{"rows", shuffles.trimmed()}}));
}

}  // namespace

Validation report(const Experiment& experiment, const Parts& parts) {
  const Dataset& scored = experiment.scored(experiment.data);
  const RowMatrix predictions = gatherPredictions(experiment, parts);
  const Scorer scorer(scored, experiment.plan);
  const Vector losses = lossesByFold(predictions, scored, experiment.plan);

  Validation result;
  result.options = experiment.options;
  result.warnings = experiment.warnings;
  result.schema = experiment.data.schema;
  result.folds = experiment.plan.ofRow;
  result.score = scorer.overall(losses);
  result.foldScores = scorer.byFold(losses);
  result.standardDeviation = foldDeviation(result.foldScores);
  result.standardError = standardError(result.foldScores);
  result.curveStep = experiment.curveStep;
  result.predictions.resize(predictions.rows());
  if (experiment.by == Response::Target) {
    result.r2 = result.score;
    result.rmse = std::sqrt(losses.sum() / scorer.rows());
    for (const Index i : labelledRows(scored, Response::Target)) result.predictions[i] = predictions(i, 0);
  } else {
    reportClasses(experiment, predictions, scorer.rows(), result);
  }
  for (const ValidationPart& part : parts) addNew(result.warnings, part.warnings);
  reportFolds(gatherReports(experiment, parts), losses, scorer, result);
  if (experiment.options.permutations > 0) testPermutations(experiment, parts, result);
  return result;
}

}  // namespace eigenpick
