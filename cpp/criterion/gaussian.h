// Distances between Gaussian classes with covariances Σ_i, Σ_j and means that differ by δ.
//
//   Chernoff    ½ s(1 − s) δᵀM⁻¹δ + ½ ln(det M / (det Σ_i^(1−s) det Σ_j^s)),  M = (1 − s)Σ_i + sΣ_j
//   Bhattacharyya B is Chernoff's at s = ½, and Jeffries-Matusita is √(2(1 − e^−B))
//   Divergence  ½ tr(Σ_i⁻¹Σ_j + Σ_j⁻¹Σ_i − 2I) + ½ δᵀ(Σ_i⁻¹ + Σ_j⁻¹)δ
#pragma once

#include <memory>

#include "criterion/covariance.h"
#include "criterion/criterion.h"
#include "criterion/pairs.h"

namespace eigenpick {

std::unique_ptr<Criterion> makeChernoff(const ShrunkCovariances& covariances, ClassPairs pairs, double s);
std::unique_ptr<Criterion> makeJeffriesMatusita(const ShrunkCovariances& covariances, ClassPairs pairs);
std::unique_ptr<Criterion> makeDivergence(const ShrunkCovariances& covariances, ClassPairs pairs);

}  // namespace eigenpick
