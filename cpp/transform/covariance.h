// The mean and total covariance of samples or given moments, with no regard to classes.
//
// Samples are measured from their first row and then from their mean, so a huge offset costs no digits. A tall table
// is centred a block at a time, and is never copied whole.
#pragma once

#include "transform/projection.h"
#include "transform/second_moment.h"

namespace eigenpick {

struct TotalCovariance {
  Vector mean;
  /// A constant column has exact zeros.
  SecondMoment moment;
  /// What each column was divided by: its deviation when standardised, else 1.
  Vector scale;
};

enum class Divisor { Rows, RowsLessOne };

/// Needs quantities. Given moments supply St, whatever the divisor.
TotalCovariance totalCovariance(InputView input, Divisor divisor, bool standardize);

/// H with Sb = H Hᵀ, in the input's units.
Matrix betweenInInputUnits(const ClassStatistics& statistics);

}  // namespace eigenpick
