// Two doubles in one vector register, for the loops whose comparisons and layouts Eigen cannot express.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/matrix.h"

namespace eigenpick {

using Pack = double __attribute__((vector_size(16)));
/// All ones in a lane for true, which is −1.
using Mask = std::int64_t __attribute__((vector_size(16)));
/// The same two lanes, for loops that load them from matrices.
using Pair = Eigen::Array2d;
using Packs = std::vector<Pack>;

/// The lanes of an array of packs, in order.
inline double& lane(Pack* packs, Index position) { return reinterpret_cast<double*>(packs)[position]; }
inline double lane(const Pack* packs, Index position) { return reinterpret_cast<const double*>(packs)[position]; }

inline std::int64_t& lane(Mask* masks, Index position) { return reinterpret_cast<std::int64_t*>(masks)[position]; }
inline std::int64_t lane(const Mask* masks, Index position) {
  return reinterpret_cast<const std::int64_t*>(masks)[position];
}

inline Pack larger(Pack a, Pack b) { return a < b ? b : a; }
inline Pack smaller(Pack a, Pack b) { return b < a ? b : a; }
inline Mask bits(Pack values) { return std::bit_cast<Mask>(values); }

template <class Comparison>
Mask where(Comparison comparison) {
  return std::bit_cast<Mask>(comparison);
}

}  // namespace eigenpick
