// What a ranking method takes and what it gives.
#pragma once

#include <optional>

#include "core/fields.h"
#include "core/requirements.h"

namespace eigenpick::ranking {

/// The lasso's models, from the penalty that keeps no column downwards.
struct LassoPath {
  /// Descending.
  Vector penalties;
  /// The columns that are not 0 somewhere on the path, in the order in which they enter.
  Indices features;
  /// Standardised, with a row per penalty and a column for each of `features`. With two classes a positive one speaks
  /// for the later in `classes`; with more, each is the length of a column's coefficients.
  RowMatrix coefficients;
  /// For each penalty, the share of the deviance that is explained on the training rows: R² for a target.
  Vector explained;
  /// Where folds chose the penalty: the held-out deviance of a row, or its squared error, for each penalty.
  std::optional<Vector> losses;
  /// The standard errors of `losses`.
  std::optional<Vector> standardErrors;
  /// The index of the penalty that `scores` come from.
  Index chosen = 0;
  EIGENPICK_REPORTS(penalties, features, coefficients, explained, losses, standardErrors, chosen)
};

struct Scores {
  Vector values;
  /// The only columns that may be kept, best first. Absent when the values alone decide.
  std::optional<Indices> leaders{};
  std::optional<Vector> pValues{};
  std::optional<Vector> redundancy{};
  std::optional<Indices> representatives{};
  std::optional<LassoPath> path{};
};

/// The labelled rows of a complete table, and what is to be predicted. Warns of columns that give it away.
class Supervised {
 public:
  Supervised(const Dataset& all, Response by, Warnings& warnings);

  const Dataset& data() const { return *rows_; }

  const bool hasClasses;
  /// Each row's target, or the index of its class.
  Vector outcome;

 private:
  bool followsClass(Index column, const Indices& firstOfClass) const;
  bool followsTarget(Index column, Index lowest, Index highest) const;

  LabelledRows rows_;
};

/// The least value of each column, and how far above it the greatest lies: 0 for a constant column.
struct Ranges {
  explicit Ranges(const RowMatrix& x);

  Eigen::ArrayXd low;
  Eigen::ArrayXd width;
};

}  // namespace eigenpick::ranking
