// Time, and how far a piece of work has come.
#pragma once

#include <chrono>
#include <functional>

#include "core/fields.h"

namespace eigenpick {

struct Progress {
  /// The share of the work that is done, from 0 to 1.
  double fraction;
  EIGENPICK_REPORTS(fraction)
};

/// May be empty.
using OnProgress = std::function<void(const Progress&)>;

/// The speed that estimates of time assume.
inline constexpr double kOperationsPerSecond = 1.5e9;

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

}  // namespace eigenpick
