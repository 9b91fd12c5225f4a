// A validation's data and options, checked and with their defaults settled.
#pragma once

#include "pipeline/validation.h"
#include "resample/resampling.h"
#include "resample/shuffles.h"

namespace eigenpick {

struct Experiment {
  Experiment(Dataset given, ValidateOptions givenOptions);

  /// The rows that are predicted when the data is `rows`, such as a shuffle of it, and their folds.
  const Dataset& scored(const Dataset& rows) const { return options.test ? *options.test : rows; }
  const Dataset& scored(Dataset&& rows) const = delete;
  Resampling planFor(const Dataset& rows, Index repeat) const;

  Shuffles shuffles() const;

  /// With a schema. The test set conforms to it, and to its classes.
  Dataset data;
  /// With a classifier.
  ValidateOptions options;
  Response by;
  Warnings warnings;
  /// Of the first repeat.
  Resampling plan;
  /// The last step that selects, or else the last that projects.
  std::optional<Index> curveStep;

 private:
  Resampling check();
};

}  // namespace eigenpick
