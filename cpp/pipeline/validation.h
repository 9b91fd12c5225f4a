// Scores a pipeline on rows that none of its steps has seen.
#pragma once

#include "pipeline/steps.h"
#include "resample/metrics.h"

namespace eigenpick {

struct ValidateOptions {
  /// Refitted inside each fold. Default: none.
  Steps steps{};
  /// Default: `"lda"`, or least squares for data with a target and no labels.
  std::optional<PredictorMethod> classifier{};
  /// With fewer rows or groups than folds, each is its own fold.
  Folds folds = Index{5};
  /// In place of folds: a share of the rows to score on, stratified and with groups kept whole. Default: none.
  std::optional<double> holdOut{};
  /// How many times a number of folds, or a hold-out, is drawn. The score is over all the draws.
  Index repeats = 1;
  /// Labelled rows to score on, in place of folds.
  SeparateSet test{};
  /// The numbers of features for `curve`; `[]` skips it. Default: 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, … and the step's
  /// own, as far as the step's one fit in each fold gives them.
  std::optional<Indices> counts{};
  /// How many times to repeat the whole validation on shuffled labels.
  Index permutations = 0;
  /// For folds and permutations.
  Index seed = kDefaultSeed;
  /// Called at most once for each hundredth of the work.
  OnProgress onProgress{};
  EIGENPICK_FIELDS(steps, classifier, folds, holdOut, repeats, test, counts, permutations, seed, onProgress)
};

struct CurvePoint {
  /// Features, groups under `byGroup`, or components.
  Index count;
  double score;
  double standardError;
  EIGENPICK_REPORTS(count, score, standardError)
};

struct Baselines {
  /// For classes: the accuracy of always naming the largest class.
  std::optional<double> majority;
  /// The score without the steps that select or project. Absent, with a warning, when that cannot run.
  std::optional<double> allFeatures;
  EIGENPICK_REPORTS(majority, allFeatures)
};

struct PermutationTest {
  /// The score on each shuffle.
  Vector scores;
  /// The score on the true labels that they are compared with. It differs from the validation's own where groups of
  /// unequal size were cut to one size.
  double observed = 0;
  /// (1 + the shuffles that scored as well) / (1 + all shuffles)
  double pValue = 1;
  EIGENPICK_REPORTS(scores, observed, pValue)
};

/// Null where it is not defined.
using ByClass = std::vector<std::variant<std::monostate, double>>;

/// Every score is an accuracy, or R² for a target, on held-out rows. What is given for each row is from the first of
/// the `repeats`, and all else is over all of them.
struct Validation {
  /// `accuracy` or `r2`, whichever applies.
  double score = 0;
  /// 95% for `score`, counting subjects and not rows where there are groups.
  Interval interval{};
  /// For classes: the share of all held-out rows that were right.
  std::optional<double> accuracy;
  /// For classes: the mean recall of the classes with held-out rows.
  std::optional<double> balancedAccuracy;
  /// Empty for a target.
  std::vector<Label> classes;
  /// For classes: counts, with a row per true class and a column per predicted class.
  std::optional<RowMatrix> confusion;
  /// For classes: the share of each that was recognised; null for a class with no held-out row.
  std::optional<ByClass> recall;
  /// For classes: the share of the rows given each that have it; null for a class that was never predicted.
  std::optional<ByClass> precision;
  /// For classes: the share of the other classes' rows that were not given each.
  std::optional<ByClass> specificity;
  /// For classes: the harmonic mean of precision and recall.
  std::optional<ByClass> f1;
  /// For classes: Cohen's κ, the agreement beyond what the classes' shares would give by chance.
  std::optional<double> kappa;
  /// For classes: the mean area under `roc`, of the classes that have one.
  std::optional<double> auc;
  /// For classes: each against the rest, on the pooled held-out probabilities.
  std::optional<std::vector<RocCurve>> roc;
  /// For a target.
  std::optional<double> r2;
  /// For a target: the root of the mean squared error.
  std::optional<double> rmse;
  /// For a target: the mean absolute error.
  std::optional<double> mae;
  /// A label or a value for each row of the data, or of `test`; null for a row that was not held out.
  std::vector<std::variant<std::monostate, double, std::string>> predictions;
  /// For classes: a row for each of those rows and a column per class; zeros for a row that was not held out.
  std::optional<RowMatrix> probabilities;
  /// The fold that held out each of those rows, from 0; −1 for none.
  Indices folds;
  /// A fold's R² is against the variance of its own targets or, where they do not vary, that of all held-out rows.
  Vector foldScores;
  /// The score of each of the `repeats`.
  Vector repeatScores;
  /// The spread of `foldScores`. It is 0 for a single fold.
  double standardDeviation = 0;
  /// That over the root of the number of folds in one repeat.
  double standardError = 0;
  Baselines baselines;
  /// The data's columns.
  Schema schema;
  /// For each of them, the share of the folds in which every selecting step kept it.
  Vector selectionFrequency;
  /// The score against the `count` of one step, ascending.
  std::vector<CurvePoint> curve;
  /// The index of that step: the last that selects, or else the last that projects.
  std::optional<Index> curveStep;
  std::optional<PermutationTest> permutation;
  ValidateOptions options;
  Warnings warnings;
  EIGENPICK_REPORTS(score, interval, accuracy, balancedAccuracy, classes, confusion, recall, precision, specificity, f1,
                    kappa, auc, roc, r2, rmse, mae, predictions, probabilities, folds, foldScores, repeatScores,
                    standardDeviation, standardError, baselines, schema, selectionFrequency, curve, curveStep,
                    permutation, options, warnings)
};

Validation validate(Dataset data, const ValidateOptions& options = {});

}  // namespace eigenpick
