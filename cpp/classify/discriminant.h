// The classifiers that rest on class moments, and least squares, in one form. With z = (x − center) / scale and
// y = z − means_c, class c scores
//   constants_c + linear_c · z − ½ Σ_j precisions_jc y_j² − ½ sign ‖factors_c y‖².
#pragma once

#include <vector>

#include "core/fields.h"
#include "core/moments.h"

namespace eigenpick {

/// Naive Bayes takes no variance below this share of the column's variance inside the classes.
inline constexpr double kLeastVariance = 1e-9;

struct Discriminant {
  Vector center;
  Vector scale;
  /// −∞ for a class with no row.
  Vector constants;
  /// A column per class. Absent terms are empty.
  Matrix linear{};
  Matrix means{};
  Matrix precisions{};
  std::vector<Matrix> factors{};
  double sign = 1;
  /// Whether the scores are logarithms of posteriors, and not merely in their order.
  bool posterior = true;
  EIGENPICK_FIELDS(center, scale, constants, linear, means, precisions, factors, sign, posterior)

  /// A row per sample and a column per class.
  RowMatrix scores(const RowMatrix& x) const;
};

/// Each takes the number of classes, of which `statistics` has those with rows.
Discriminant fitNearestMean(const ClassStatistics& statistics, Index classCount);
Discriminant fitLinear(const ClassStatistics& statistics, Index classCount);
Discriminant fitQuadratic(const ClassStatistics& statistics, Index classCount);
Discriminant fitNaiveBayes(const ClassStatistics& statistics, Index classCount);

/// Its one score is the prediction. More columns than the rows support are shrunk as Sw would be.
Discriminant fitLeastSquares(const RowMatrix& x, const Vector& target);

}  // namespace eigenpick
