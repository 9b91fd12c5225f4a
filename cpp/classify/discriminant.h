// The classifiers that rest on class moments, and least squares, in one form. With z = (x − center) / scale and
// y = z − means_c, class c scores
//   constants_c + linear_c · z − ½ Σ_j precisions_jc y_j² − ½ sign ‖factors_c y‖².
#pragma once

#include <span>
#include <vector>

#include "classify/contract.h"
#include "core/moments.h"

namespace eigenpick {

/// Naive Bayes takes no variance below this share of the column's variance inside the classes.
inline constexpr double kLeastVariance = 1e-9;

struct Discriminant {
  static constexpr const char* kind = "discriminant";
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

  /// For a target, the one score is the prediction.
  RowMatrix predict(const Queries& queries) const;
};

/// Turns a row of scores into probabilities: posteriors, or else equal shares for those that tie with the best.
void toProbabilities(std::span<double> scores, bool posterior);

namespace classifier {

/// The nearest class mean, by Euclidean distance.
struct NearestMean {
  static constexpr const char* name = "nearest-mean";
  static constexpr PredictorTraits traits{.needs = Needs::Classes, .ignoresUnits = false, .isRandom = false};

  Discriminant fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
};

/// Gaussian classes that share Sw, with the classes' shares as priors.
struct Lda {
  static constexpr const char* name = "lda";
  static constexpr PredictorTraits traits{.needs = Needs::Classes, .ignoresUnits = true, .isRandom = false};

  Discriminant fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
};

/// Gaussian classes with their own covariances.
struct Qda {
  static constexpr const char* name = "qda";
  static constexpr PredictorTraits traits{.needs = Needs::Classes, .ignoresUnits = true, .isRandom = false};

  Discriminant fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
};

/// Independent Gaussian features.
struct NaiveBayes {
  static constexpr const char* name = "naive-bayes";
  static constexpr PredictorTraits traits{.needs = Needs::Classes, .ignoresUnits = true, .isRandom = false};

  Discriminant fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
};

/// A linear fit with an intercept to a `target`. More columns than the rows support are shrunk as Sw would be.
struct LeastSquares {
  static constexpr const char* name = "least-squares";
  static constexpr PredictorTraits traits{.needs = Needs::Target, .ignoresUnits = true, .isRandom = false};

  Discriminant fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
};

}  // namespace classifier
}  // namespace eigenpick
