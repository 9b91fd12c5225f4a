// Kraskov, Stögbauer and Grassberger's first estimate of the mutual information between two quantities.
//
// With both scaled to unit variance, the smallest square around a row that holds k others gives
//   I = ψ(n) + ⟨ψ(k_i) − ψ(x_i) − ψ(y_i)⟩,
// where k_i counts the other rows in the square, edges included, and x_i and y_i those in its two bands. A band
// counts one more when no row of the square lies on its edges. A square of no size counts its own row everywhere.
// Without ties that is the published estimate, and for a column of a few well-separated values it is Ross's.
#pragma once

#include "rank/sorted_column.h"

namespace eigenpick::ranking {

/// `psi` holds the digamma function up to the number of rows. The estimate may be negative.
double kraskov(SortedColumn x, SortedColumn y, Index k, const Vector& psi);

}  // namespace eigenpick::ranking
