// A validation in parts that can run on threads of their own.
#pragma once

#include "pipeline/experiment.h"

namespace eigenpick {

/// A round is one repeat on the true labels or on a shuffle. The folds of all rounds are dealt in turn to `count`
/// shares.
struct Share {
  Index index = 0;
  Index count = 1;
  EIGENPICK_FIELDS(index, count)
};

/// What a fold that was fitted on the true labels found, beside its predictions. Losses are as in resample/held_out.h.
struct FoldReport {
  /// Counted on through the repeats.
  Index fold = 0;
  std::optional<double> allFeaturesLoss{};
  /// The points of the curve that this fold has.
  Indices counts{};
  std::vector<double> curveLosses{};
  /// Whether there was nothing to learn from, so that its loss holds at every count.
  bool guessed = false;
  /// Whether the predictor got nothing but constant columns.
  bool uninformed = false;
  /// The data's columns that were kept.
  Indices kept{};
  Warnings warnings{};
  EIGENPICK_FIELDS(fold, allFeaturesLoss, counts, curveLosses, guessed, uninformed, kept, warnings)
};

struct ValidationPart {
  /// On the true labels, for each repeat.
  std::vector<RowMatrix> predictions{};
  /// A fold that a fast path predicted has none.
  std::vector<FoldReport> folds{};
  /// For each later round, by fold; 0 for the folds of other shares.
  std::vector<Vector> losses{};
  /// For each, the loss at which its score would be 0.
  std::vector<double> worst{};
  /// Of a fast path.
  Warnings warnings{};
  EIGENPICK_FIELDS(predictions, folds, losses, worst, warnings)
};

ValidationPart runShare(const Experiment& experiment, Share share, const OnProgress& onProgress);

/// `validate` as a call that can be split (bindings/split.h).
struct SplitValidation {
  static std::vector<Share> plan(Dataset data, const ValidateOptions& options, Index workers);
  static ValidationPart part(Dataset data, const ValidateOptions& options, const Share& share,
                             const OnProgress& onProgress);
  static Validation merge(Dataset data, const ValidateOptions& options, const std::vector<ValidationPart>& parts);
};

}  // namespace eigenpick
