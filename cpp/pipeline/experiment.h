// A validation's data and options, checked and with their defaults settled.
#pragma once

#include "classify/folds.h"
#include "pipeline/validation.h"

namespace eigenpick {

struct Experiment {
  Experiment(Dataset given, ValidateOptions givenOptions);

  /// The rows that are predicted.
  const Dataset& scored() const { return options.test ? *options.test : data; }
  /// A row's class index or target; NaN when it is unlabelled.
  double outcome(const Dataset& rows, Index row) const;
  /// The folds of the scored rows, when the data is `rows`. A test set is one fold.
  FoldAssignment foldsFor(const Dataset& rows) const;
  /// Gives `rows`, a copy of the data, the labels and targets of the next shuffle.
  void shuffleInto(Dataset& rows, Random& random) const;

  /// With a schema. The test set conforms to it, and to its classes.
  Dataset data;
  ValidateOptions options;
  PredictorMethod classifier;
  bool byTarget;
  /// The last step that selects, or else the last that projects.
  std::optional<Index> curveStep;
  Warnings warnings;
};

}  // namespace eigenpick
