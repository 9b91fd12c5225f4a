// Tail probabilities, accurate down to 1e-300, and their adjustment for testing many features.
#pragma once

#include "core/matrix.h"

namespace eigenpick::ranking {

/// The p-value of an F test whose model leaves this share of the variance unexplained.
double fTail(double unexplained, Index modelDegrees, Index residualDegrees);

double chiSquaredTail(double statistic, double degrees);

/// Benjamini and Hochberg: for each test, the lowest false-discovery rate at which it is a discovery.
Vector falseDiscoveryRates(const Vector& pValues);

/// ψ(i) for i up to `last`; entry 0 is unused.
Vector digammas(Index last);

}  // namespace eigenpick::ranking
