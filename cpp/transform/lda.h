// Fisher's discriminant axes: the eigenvectors W of Sw⁻¹Sb, at most classes − 1, scaled so that WᵀSw W = I.
//
// Columns that separate classes with no spread inside them give the first axes, with infinite eigenvalues and scores
// of unit variance. The other axes are found with those columns set aside.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct LdaOptions {
  static constexpr const char* name = "lda";
  /// A count, or a share of the eigenvalues' sum to reach. With neither, all.
  std::optional<Index> components{};
  std::optional<double> variance{};
  /// λ in (1 − λ)Sw + λ diag(Sw). By default 0, or an estimate where Sw is singular.
  std::optional<double> shrinkage{};
  EIGENPICK_FIELDS(components, variance, shrinkage)
};

struct LdaModel : Projection {
  static constexpr const char* kind = "lda";
  LdaOptions options;
  std::vector<Label> classes;
  /// The class means as scores, a row per class.
  RowMatrix classScores;
  /// For two classes: Sw⁻¹(m₁ − m₂).
  std::optional<Vector> fisherDirection;
  double shrinkage = 0;
  EIGENPICK_PROJECTION_REPORTS(options, classes, classScores, fisherDirection, shrinkage)
};

LdaModel lda(InputView input, const LdaOptions& options = {});

}  // namespace eigenpick
