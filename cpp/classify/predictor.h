// A fitted classifier, or least squares.
#pragma once

#include <optional>

#include "classify/classifiers.h"
#include "classify/discriminant.h"
#include "classify/nearest_neighbours.h"
#include "core/error.h"

namespace eigenpick {

struct Predictor {
  /// The data's classes, those with no row too; empty for least squares.
  std::vector<Label> classes;
  std::optional<NearestNeighbours> neighbours{};
  std::optional<Discriminant> discriminant{};
  EIGENPICK_FIELDS(classes, neighbours, discriminant)

  /// For complete quantities: a row of class probabilities for each sample, or one column of predicted values.
  /// Where x is part of a table, `rows` gives the numbers that an error should name.
  RowMatrix predict(const RowMatrix& x, const Indices& rows = {}) const;
};

/// For complete quantities in which every row has a label, or a target. Nothing is checked.
Predictor fitUnchecked(const Dataset& data, const PredictorMethod& method);

/// Needs quantities, and leaves out unlabelled rows. One class is enough, as a fold may leave no more.
Predictor fitPredictor(const Dataset& data, const PredictorMethod& method, Warnings& warnings);

/// The first class whose score ties with the largest.
Index winner(const double* scores, Index classCount);

/// Each row's most probable class; a tie goes to the first.
Indices mostProbable(const RowMatrix& probabilities);

}  // namespace eigenpick
