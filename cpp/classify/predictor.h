// Fits any predictor, and applies it.
#pragma once

#include "classify/classifiers.h"
#include "resample/held_out.h"

namespace eigenpick {

/// A fitted classifier, or a model of a target.
struct Predictor {
  /// The data's classes, those with no row too; empty for a target.
  std::vector<Label> classes;
  /// For `knn`, the training rows; for the others, their coefficients.
  PredictorModel model;
  EIGENPICK_FIELDS(classes, model)
  /// The method as it was fitted, with the value that inner folds chose from each list. It is not saved.
  std::optional<PredictorMethod> method{};
  EIGENPICK_REPORTS(method)

  /// For complete quantities: a row of class probabilities for each sample, or one column of predicted values.
  RowMatrix predict(const Dataset& data, const OnProgress& onProgress = {}) const;
};

/// lda for classes, and least squares for a target.
PredictorMethod defaultPredictor(Response by);

/// What a method predicts for this data.
Response responseFor(const PredictorMethod& method, const Dataset& data);

/// Needs quantities, and leaves out unlabelled rows. One class is enough, as a fold may leave no more.
Predictor fitPredictor(const Dataset& data, const PredictorMethod& method, Warnings& warnings,
                       const OnProgress& onProgress = {});

/// The leave-one-out predictions that the method's fast path gives, if it has one and nothing to tune. The other rows
/// are NaN.
RowMatrix predictWithoutRefits(const LeavingOneOut& request, const PredictorMethod& method);

/// Held-out predictions on complete quantities, for a search. `scored` is the separate set, or else `data` again.
RowMatrix crossValidate(const Dataset& data, const Dataset& scored, const Resampling& plan,
                        const PredictorMethod& method);

/// Roughly the operations that fitting and applying a linear model takes, on so many of the data's columns.
inline double linearFitCost(const Dataset& data, Index columns) {
  return 2e4 + data.rows() * (columns + 1.0) * (20 + columns / 4.0 + data.classes.size());
}

}  // namespace eigenpick
