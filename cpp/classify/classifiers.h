// The table of classifiers.
#pragma once

#include <variant>

#include "core/fields.h"
#include "core/matrix.h"

namespace eigenpick {
namespace classifier {

struct Knn {
  static constexpr const char* name = "knn";
  Index k = 1;
  EIGENPICK_FIELDS(k)
};
struct NearestMean {
  static constexpr const char* name = "nearest-mean";
};
struct Lda {
  static constexpr const char* name = "lda";
};
struct Qda {
  static constexpr const char* name = "qda";
};
struct NaiveBayes {
  static constexpr const char* name = "naive-bayes";
};
/// Predicts a target, not a class.
struct LeastSquares {
  static constexpr const char* name = "least-squares";
};

}  // namespace classifier

using ClassifierMethod =
    std::variant<classifier::Knn, classifier::NearestMean, classifier::Lda, classifier::Qda, classifier::NaiveBayes>;
using PredictorMethod = Extend<ClassifierMethod, classifier::LeastSquares>;

}  // namespace eigenpick
