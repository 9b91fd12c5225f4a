// Scores a pipeline on rows that none of its steps has seen. Every score is an accuracy, or R² for a target.
#pragma once

#include <functional>

#include "classify/classifiers.h"
#include "classify/fold_options.h"
#include "pipeline/steps.h"

namespace eigenpick {

struct ValidationProgress {
  double fraction;
  EIGENPICK_REPORTS(fraction)
};

struct ValidateOptions {
  Steps steps{};
  /// By default lda, or least squares for data with a target and no labels.
  std::optional<PredictorMethod> classifier{};
  Folds folds = Index{5};
  /// Rows to score on, in place of folds.
  SeparateSet test{};
  /// For the curve. By default round numbers, as far as the step's one fit in each fold gives them.
  std::optional<Indices> counts{};
  Index permutations = 0;
  Index seed = kDefaultSeed;
  std::function<void(const ValidationProgress&)> onProgress{};
  EIGENPICK_FIELDS(steps, classifier, folds, test, counts, permutations, seed, onProgress)
};

struct CurvePoint {
  Index count;
  double score;
  double standardError;
  EIGENPICK_REPORTS(count, score, standardError)
};

struct Baselines {
  /// The accuracy of always naming the largest class.
  std::optional<double> majority;
  /// The score without the steps that select or project.
  std::optional<double> allFeatures;
  EIGENPICK_REPORTS(majority, allFeatures)
};

struct PermutationTest {
  Vector scores;
  double pValue = 1;
  EIGENPICK_REPORTS(scores, pValue)
};

/// A number or a label, or nothing.
using Entry = std::variant<std::monostate, double, std::string>;

struct Validation {
  double score = 0;
  /// For classes. `confusion` has a row per true class.
  std::optional<double> accuracy;
  std::optional<double> balancedAccuracy;
  std::vector<Label> classes;
  std::optional<RowMatrix> confusion;
  std::optional<std::vector<Entry>> recall;
  /// For a target.
  std::optional<double> r2;
  std::optional<double> rmse;
  /// For each row of the data, or of the test set.
  std::vector<Entry> predictions;
  Indices folds;
  Vector foldScores;
  double standardDeviation = 0;
  double standardError = 0;
  Baselines baselines;
  Schema schema;
  /// For each column, the share of the folds in which every selecting step kept it.
  Vector selectionFrequency;
  std::vector<CurvePoint> curve;
  std::optional<Index> curveStep;
  std::optional<PermutationTest> permutation;
  ValidateOptions options;
  Warnings warnings;
  EIGENPICK_REPORTS(score, accuracy, balancedAccuracy, classes, confusion, recall, r2, rmse, predictions, folds,
                    foldScores, standardDeviation, standardError, baselines, schema, selectionFrequency, curve,
                    curveStep, permutation, options, warnings)
};

Validation validate(Dataset data, const ValidateOptions& options = {});

/// What one fold found. A loss is the number of wrong labels, or the sum of squared errors.
struct FoldResult {
  /// 0 for the true labels, and from 1 for each shuffle, which gives only its loss.
  Index round = 0;
  Index fold = 0;
  double loss = 0;
  /// For each held-out row, a class's index or a value.
  Vector predictions{};
  std::optional<double> allFeaturesLoss{};
  /// The points of the curve that this fold has.
  Indices counts{};
  std::vector<double> curveLosses{};
  /// Whether there was nothing to learn from, so that `loss` holds at every count.
  bool guessed = false;
  /// The data's columns that were kept.
  Indices kept{};
  Warnings warnings{};
  EIGENPICK_FIELDS(round, fold, loss, predictions, allFeaturesLoss, counts, curveLosses, guessed, kept, warnings)
};
using ValidationPart = std::vector<FoldResult>;

/// One of several equal shares of a validation's folds and shuffles, so that each can run on its own thread.
struct ShareOptions {
  ValidateOptions options{};
  Index share = 0;
  Index shares = 1;
  /// In place of the one in `options`.
  std::function<void(const ValidationProgress&)> onProgress{};
  EIGENPICK_FIELDS(options, share, shares, onProgress)
};
ValidationPart validateShare(Dataset data, const ShareOptions& options);

struct JoinOptions {
  ValidateOptions options{};
  std::vector<ValidationPart> parts{};
  EIGENPICK_FIELDS(options, parts)
};
/// What `validate` returns, from all the shares.
Validation validateJoin(Dataset data, const JoinOptions& options);

}  // namespace eigenpick
