#include "pipeline/report.h"

#include <algorithm>
#include <cmath>

#include "core/requirements.h"
#include "core/ties.h"
#include "core/warnings.h"

namespace eigenpick {
namespace {

using Parts = std::vector<ValidationPart>;
using Reports = std::vector<const FoldReport*>;

void requireWhole(bool whole) {
  if (!whole) fail(ErrorCode::InvalidOption, "parts-do-not-fit", "The parts are not the shares of this validation.");
}

/// The repeats one after another, as one long table with its own folds and no features.
struct Pooled {
  Pooled(const Experiment& experiment, const Parts& parts) : plan(experiment.plan) {
    const Dataset& once = experiment.scored(experiment.data);
    const Index repeats = experiment.options.repeats;
    Indices all;
    plan.ofRow.clear();
    plan.count *= repeats;
    for (Index repeat = 0; repeat < repeats; ++repeat) {
      const Indices folds = repeat == 0 ? experiment.plan.ofRow : experiment.planFor(experiment.data, repeat).ofRow;
      for (Index i = 0; i < once.rows(); ++i) {
        all.push_back(i);
        subjectOfRow.push_back(once.groups.empty() ? i : once.groups[i]);
        plan.ofRow.push_back(folds[i] < 0 ? -1 : repeat * experiment.plan.count + folds[i]);
        if (folds[i] >= 0) held.push_back(std::ssize(all) - 1);
      }
    }
    rows = once.takeColumns({}).takeRows(all);

    predictions = noPredictions(experiment.data, plan);
    for (const ValidationPart& part : parts) {
      requireWhole(std::ssize(part.predictions) == repeats);
      for (Index i = 0; i < rows.rows(); ++i) {
        const RowMatrix& found = part.predictions[i / once.rows()];
        requireWhole(found.rows() == once.rows() && found.cols() == predictions.cols());
        if (!std::isnan(found(all[i], 0))) predictions.row(i) = found.row(all[i]);
      }
      for (const FoldReport& report : part.folds) {
        requireWhole(report.fold >= 0 && report.fold < plan.count);
        reports.push_back(&report);
      }
    }
    for (Index i = 0; i < rows.rows(); ++i) requireWhole(std::isnan(predictions(i, 0)) == (plan.ofRow[i] < 0));
    std::ranges::sort(reports, {}, &FoldReport::fold);
  }

  Dataset rows;
  Indices subjectOfRow;
  Resampling plan;
  /// The rows that have a fold.
  Indices held;
  RowMatrix predictions;
  Reports reports;
};

void reportConfusion(const Pooled& pooled, const Indices& trained, Validation& result) {
  const Index classes = std::ssize(result.classes);
  requireMemory(static_cast<double>(classes) * classes);
  RowMatrix& confusion = result.confusion.emplace(RowMatrix::Zero(classes, classes));
  for (const Index i : pooled.held) {
    ++confusion(pooled.rows.labels[i], static_cast<Index>(predicted(pooled.predictions, Response::Classes, i)));
  }
  const Vector having = confusion.rowwise().sum();
  const Vector given = confusion.colwise().sum();
  const double rows = having.sum();
  for (auto* measure : {&result.recall, &result.precision, &result.specificity, &result.f1}) measure->emplace(classes);
  double recalls = 0;
  for (Index c = 0; c < classes; ++c) {
    const double right = confusion(c, c);
    if (having[c] > 0) recalls += (*result.recall)[c].emplace<double>(right / having[c]);
    if (given[c] > 0) (*result.precision)[c] = right / given[c];
    if (having[c] < rows) (*result.specificity)[c] = 1 - (given[c] - right) / (rows - having[c]);
    if (having[c] + given[c] > 0) (*result.f1)[c] = 2 * right / (having[c] + given[c]);
  }
  result.balancedAccuracy = recalls / (having.array() > 0).count();
  const double chance = having.dot(given) / rows / rows;
  result.kappa = chance < 1 ? (result.score - chance) / (1 - chance) : 0;
  result.baselines.majority = having[std::ranges::max_element(trained) - trained.begin()] / rows;
}

/// A fold that learnt from no feature predicts its training rows' shares of the classes, which betray what was held
/// out. Its rows take the shares of all rows in their place, and so tie.
void reportRoc(const Pooled& pooled, const Indices& trained, Validation& result) {
  std::vector<bool> isUninformed(pooled.plan.count);
  for (const FoldReport* report : pooled.reports) isUninformed[report->fold] = report->uninformed;
  const double total = std::accumulate(trained.begin(), trained.end(), 0.0);
  double areas = 0;
  Index count = 0;
  auto& curves = result.roc.emplace();
  for (Index c = 0; c < std::ssize(result.classes); ++c) {
    std::vector<double> positives;
    std::vector<double> negatives;
    for (const Index i : pooled.held) {
      const double probability = c >= std::ssize(trained)             ? 0
                                 : isUninformed[pooled.plan.ofRow[i]] ? trained[c] / total
                                                                      : pooled.predictions(i, c);
      (pooled.rows.labels[i] == c ? positives : negatives).push_back(probability);
    }
    const RocCurve& curve = curves.emplace_back(rocCurve(std::move(positives), negatives));
    areas += curve.auc.value_or(0);
    count += curve.auc.has_value();
  }
  if (count > 0) result.auc = areas / count;
}

/// What is given for each row, from the first repeat.
void reportRows(const Pooled& pooled, Validation& result) {
  const Index rows = std::ssize(result.folds);
  result.predictions.resize(rows);
  if (pooled.plan.by == Response::Classes) result.probabilities = RowMatrix::Zero(rows, std::ssize(result.classes));
  for (Index i = 0; i < rows; ++i) {
    if (result.folds[i] < 0) continue;
    const double prediction = predicted(pooled.predictions, pooled.plan.by, i);
    result.predictions[i] = prediction;
    if (!result.probabilities) continue;
    std::visit([&](const auto& name) { result.predictions[i] = name; }, result.classes[static_cast<Index>(prediction)]);
    result.probabilities->row(i).head(pooled.predictions.cols()) = pooled.predictions.row(i);
  }
}

/// More repeats of the same rows make the folds' spread better known, but the score no surer.
double errorOf(const Vector& foldScores, Index repeats) { return standardError(foldScores) * std::sqrt(repeats); }

/// The counts that every fold has.
std::vector<CurvePoint> curveOf(const Reports& reports, const Vector& ownLosses, const Scorer& scorer, Index repeats) {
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
      curve.push_back({count, scorer.overall(losses), errorOf(scorer.byFold(losses), repeats)});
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
  result.curve = curveOf(reports, losses, scorer, result.options.repeats);
}

void testPermutations(const Experiment& experiment, const Parts& parts, Validation& result) {
  const Index trimmed = experiment.shuffles().trimmed();
  const Index count = experiment.options.permutations;
  const Index repeats = experiment.options.repeats;
  Vector lost = Vector::Zero(count + (trimmed > 0 ? 1 : 0));
  Vector worst = lost;
  for (const ValidationPart& part : parts) {
    requireWhole(std::ssize(part.losses) == lost.size() * repeats && part.worst.size() == part.losses.size());
  }
  for (Index round = 0; round < lost.size() * repeats; ++round) {
    Vector losses = Vector::Zero(parts[0].losses[round].size());
    for (const ValidationPart& part : parts) {
      requireWhole(part.losses[round].size() == losses.size());
      losses += part.losses[round];
    }
    lost[round / repeats] += losses.sum();
    worst[round / repeats] += parts[0].worst[round];
  }

  const Vector scores = (worst - lost).cwiseQuotient(worst);
  PermutationTest& test = result.permutation.emplace(scores.tail(count), trimmed > 0 ? scores[0] : result.score);
  test.pValue =
      (1.0 + std::ranges::count_if(test.scores, [&](double score) { return !exceeds(test.observed, score); })) /
      (1 + count);
  if (trimmed == 0) return;
  result.warnings.push_back(
      notice("groups-trimmed",
             "Only groups of one size can trade labels, so the permutation test leaves out {rows} "
             "rows, for the true labels too.",
             {{"rows", trimmed}}));
}

}  // namespace

Validation report(const Experiment& experiment, const Parts& parts) {
  const Pooled pooled(experiment, parts);
  const Scorer scorer(pooled.rows, pooled.plan);
  const Vector losses = lossesByFold(pooled.predictions, pooled.rows, pooled.plan);
  const Index repeats = experiment.options.repeats;

  Validation result;
  result.options = experiment.options;
  result.warnings = experiment.warnings;
  result.schema = experiment.data.schema;
  result.folds = experiment.plan.ofRow;
  result.curveStep = experiment.curveStep;
  result.score = scorer.overall(losses);
  result.interval = scoreInterval(pooled.predictions, pooled.rows, pooled.plan, pooled.subjectOfRow);
  result.foldScores = scorer.byFold(losses);
  result.repeatScores = scorer.byRun(losses, experiment.plan.count);
  result.standardDeviation = foldDeviation(result.foldScores);
  result.standardError = errorOf(result.foldScores, repeats);
  if (experiment.by == Response::Target) {
    result.r2 = result.score;
    result.rmse = std::sqrt(losses.sum() / scorer.rows());
    double errors = 0;
    for (const Index i : pooled.held) errors += std::abs(pooled.predictions(i, 0) - pooled.rows.target[i]);
    result.mae = errors / scorer.rows();
  } else {
    result.accuracy = result.score;
    result.classes = pooled.rows.classes;
    const Indices trained = classSizes(experiment.data);
    reportConfusion(pooled, trained, result);
    reportRoc(pooled, trained, result);
  }
  reportRows(pooled, result);
  for (const ValidationPart& part : parts) addNew(result.warnings, part.warnings);
  reportFolds(pooled.reports, losses, scorer, result);
  if (experiment.options.permutations > 0) testPermutations(experiment, parts, result);
  return result;
}

}  // namespace eigenpick
