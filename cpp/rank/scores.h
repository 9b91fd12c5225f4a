// What a ranking method takes and what it gives.
#pragma once

#include <optional>

#include "core/requirements.h"

namespace eigenpick::ranking {

struct Scores {
  Vector values;
  /// The only columns that may be kept, best first. Absent when the values alone decide.
  std::optional<Indices> leaders{};
  std::optional<Vector> pValues{};
  std::optional<Vector> redundancy{};
  std::optional<Indices> representatives{};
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
