// Scores within 1 part in 10¹⁰ are equal, and among equals the lowest index wins.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/matrix.h"

namespace eigenpick {

inline constexpr double kTie = 1e-10;

/// Whether a is larger than b by more than a tie.
inline bool exceeds(double a, double b) {
  return a > b && (std::isinf(a) || std::isinf(b) || a - b > kTie * std::max(std::abs(a), std::abs(b)));
}

/// A score just below all those that tie with this one.
inline double lowestTie(double score) { return std::isinf(score) ? score : score - 2 * kTie * std::abs(score); }

/// The first position whose score ties with the largest.
Index bestIndex(const double* scores, Index count);
inline Index bestIndex(const Vector& scores) { return bestIndex(scores.data(), scores.size()); }

/// All positions, best score first.
Indices bestFirst(const Vector& scores);

}  // namespace eigenpick
