// What methods demand of their data. Each check names the row or column at fault; rows count from 0.
#pragma once

#include <optional>

#include "core/dataset.h"
#include "core/error.h"

namespace eigenpick {

/// Sums of squares of larger values could overflow.
inline constexpr double kLargestValue = 1e100;

/// At least one cell, and lengths that agree.
void requireShape(const Dataset& data);

/// In shape, with valid level indices and no value beyond kLargestValue. Allows NaN.
void requireSound(const Dataset& data);

/// Sound, with no missing cell.
void requireComplete(const Dataset& data);

void requireNoCategory(const Dataset& data);

/// Complete, with no category.
void requireQuantities(const Dataset& data);

void requireRows(const Dataset& data, Index least);

/// The rows that a supervised fit uses: those with a label, or with a target. Refers to `data` when that is all rows.
class LabelledRows {
 public:
  /// A part of a table, such as a fold, may have one class or one value.
  enum class Variety { Needed, Any };

  /// Warns of rows left out. Refuses fewer than two classes, a constant target, and a quantity given as labels.
  LabelledRows(const Dataset& data, Response by, Warnings& warnings, Variety variety = Variety::Needed);

  const Dataset& operator*() const { return subset_ ? *subset_ : all_; }
  const Dataset* operator->() const { return &**this; }

 private:
  const Dataset& all_;
  std::optional<Dataset> subset_;
};

/// The number of rows in each of `data.classes`.
Indices classSizes(const Dataset& data);

/// The rows that have a label, or a target.
Indices labelledRows(const Dataset& data, Response by);

}  // namespace eigenpick
