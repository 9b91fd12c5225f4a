// Fisher's discriminant axes: the eigenvectors W of Sw⁻¹Sb, at most classes − 1, scaled so that WᵀSw W = I.
//
// Columns that separate classes with no spread inside them give the first axes, with infinite eigenvalues and scores
// of unit variance. The other axes are found with those columns set aside.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct LdaModel;

/// Fisher's discriminant axes.
struct LdaOptions {
  static constexpr const char* name = "lda";
  static constexpr StepTraits traits{
      .stage = StepStage::Project, .learns = Learning::Labels, .categories = false, .gaps = false};
  /// How many components to keep. Default: all that can carry variance.
  /// In a pipeline it may be a list, from which inner folds choose.
  std::optional<Tunable<Index>> components{};
  /// In place of `components`: the fewest whose shares add up to this, above 0 and at most 1.
  std::optional<double> variance{};
  /// λ in (1 − λ)Sw + λ diag(Sw). Default: 0, or an estimate where Sw is singular.
  std::optional<double> shrinkage{};
  EIGENPICK_FIELDS(components, variance, shrinkage)

  LdaModel fit(const Dataset& data) const;
  std::optional<Index> countAsked() const { return components; }
  void askFor(Index count) { askForComponents(*this, count); }
  Index largestCount(const Dataset& data) const;
};

struct LdaModel : Projection {
  static constexpr const char* kind = "lda";
  LdaOptions options;
  std::vector<Label> classes;
  /// The class means as scores, a row per class.
  RowMatrix classScores;
  /// For two classes: Sw⁻¹(m₁ − m₂), the unscaled direction that books print.
  std::optional<Vector> fisherDirection;
  /// The λ used.
  double shrinkage = 0;
  EIGENPICK_PROJECTION_REPORTS(options, classes, classScores, fisherDirection, shrinkage)
};

LdaModel lda(InputView input, const LdaOptions& options = {});

}  // namespace eigenpick
