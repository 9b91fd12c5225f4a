// Seeded random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <random>
#include <utility>

#include "core/matrix.h"

namespace eigenpick {

inline constexpr Index kDefaultSeed = 1;

class Random {
 public:
  explicit Random(Index seed) : engine_(static_cast<std::uint64_t>(seed)) {}

  /// Uniform on [0, 1).
  double uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

  /// Uniform on 0 … count − 1.
  Index below(Index count) { return static_cast<Index>(engine_() % static_cast<std::uint64_t>(count)); }

  void shuffle(Indices& items) {
    for (Index i = std::ssize(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

  /// So many of the items, in the order drawn.
  Indices sample(Indices items, Index count) {
    for (Index i = 0; i < count; ++i) std::swap(items[i], items[i + below(std::ssize(items) - i)]);
    items.resize(count);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace eigenpick
