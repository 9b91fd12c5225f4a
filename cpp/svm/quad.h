// Four floats in one vector register. Kernels need no more digits: their rounding is far below the solver's tolerance.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/matrix.h"

namespace eigenpick::svm {

using Quad = float __attribute__((vector_size(16)));
using IntQuad = std::int32_t __attribute__((vector_size(16)));
using Floats = Eigen::VectorXf;

inline constexpr Index kLanes = 4;

inline Quad splat(float value) { return Quad{value, value, value, value}; }

inline Quad load(const float* from) {
  Quad values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

inline void store(float* to, Quad values) { std::memcpy(to, &values, sizeof values); }

inline Quad larger(Quad a, Quad b) { return a < b ? b : a; }
inline Quad smaller(Quad a, Quad b) { return b < a ? b : a; }

inline Index roundUp(Index count, Index multiple) { return (count + multiple - 1) / multiple * multiple; }

}  // namespace eigenpick::svm
