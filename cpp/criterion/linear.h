// Criteria that invert one matrix M, and are functions of G = Hᵀ M⁻¹ H on the subset.
//
// With M = Sw and Sb = H Hᵀ:  J2 = tr G,  J5 = det(I + G),  and J3 is the logarithm of the product of G's largest
// eigenvalues, one for each feature. Mahalanobis distances take differences of means as H. R² takes the features'
// correlations as M, and their correlations with the target as H.
#pragma once

#include <memory>

#include "criterion/covariance.h"
#include "criterion/criterion.h"
#include "criterion/pairs.h"

namespace eigenpick {

/// tr G, which is known to be at most `ceiling`.
std::unique_ptr<Criterion> makeTrace(SharedCovariance m, Matrix h, double ceiling = kInfinity);
std::unique_ptr<Criterion> makeDetRatio(SharedCovariance within, Matrix h);
std::unique_ptr<Criterion> makeLogDetRatio(SharedCovariance within, Matrix h);
std::unique_ptr<Criterion> makeMahalanobis(const ClassStatistics& statistics, const ShrunkCovariances& covariances,
                                           ClassPairs pairs);

}  // namespace eigenpick
