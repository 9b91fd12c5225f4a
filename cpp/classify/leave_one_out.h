// Leave-one-out predictions of the classifiers that rest on moments, without a fit for each row.
//
// Leaving out a row with residual r from a class of n_c moves that class's mean so that the residual becomes a r,
// a = n_c / (n_c − 1), and takes a r rᵀ from its sum of squares. Sherman and Morrison's formula does the rest.
// Where qda needs shrinkage, λ and its target are settled once, on all rows.
#pragma once

#include "classify/classifiers.h"
#include "core/dataset.h"

namespace eigenpick {

inline constexpr Index kNeedsRefit = -1;

/// Each row's predicted class, or kNeedsRefit where the fit without it would be degenerate. Every row has a label.
Indices predictLeavingOneOut(const Dataset& data, const ClassifierMethod& method);

}  // namespace eigenpick
