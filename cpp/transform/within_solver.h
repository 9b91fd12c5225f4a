// Solves (1 − λ)Sw + λI, in the scaled units of ClassStatistics, with λ settled as core/shrinkage.h says.
//
// A wide table goes through Woodbury's identity on the n × n Gram matrix of its residuals, so no D × D matrix arises.
#pragma once

#include <optional>

#include "core/moments.h"

namespace eigenpick {

struct WithinSolution {
  /// Sw⁻¹b, with zero rows for constant and separating columns, and with no shrinkage for dependent ones.
  Matrix solved;
  /// The other columns, less any copies; ascending.
  Indices columns;
  double shrinkage = 0;
};

/// b has a row per column of the data, such as `statistics.offsets`.
WithinSolution solveWithin(const ClassStatistics& statistics, const Matrix& b, std::optional<double> shrinkage);

/// Warns of columns that vary a million times less than the median column, since Sw⁻¹ magnifies them as much.
void warnOfFaintColumns(const ClassStatistics& statistics, const Schema& schema, Warnings& warnings);

}  // namespace eigenpick
