// A validation in parts that can run on threads of their own.
#pragma once

#include "pipeline/experiment.h"

namespace eigenpick {

/// The folds of all rounds, true and shuffled, are dealt in turn to `count` shares.
struct Share {
  Index index = 0;
  Index count = 1;
  EIGENPICK_FIELDS(index, count)
};

/// What a fold that was fitted on the true labels found, beside its predictions. Losses are as in resample/held_out.h.
struct FoldReport {
  Index fold = 0;
  std::optional<double> allFeaturesLoss{};
  /// The points of the curve that this fold has.
  Indices counts{};
  std::vector<double> curveLosses{};
  /// Whether there was nothing to learn from, so that its loss holds at every count.
  bool guessed = false;
  /// The data's columns that were kept.
  Indices kept{};
  Warnings warnings{};
  EIGENPICK_FIELDS(fold, allFeaturesLoss, counts, curveLosses, guessed, kept, warnings)
};

struct ValidationPart {
  /// On the true labels.
  RowMatrix predictions{};
  /// A fold that a fast path predicted has none.
  std::vector<FoldReport> folds{};
  /// For each later round, by fold; 0 for the folds of other shares.
  std::vector<Vector> losses{};
  /// Of a fast path.
  Warnings warnings{};
  EIGENPICK_FIELDS(predictions, folds, losses, warnings)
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
