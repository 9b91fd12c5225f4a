#include "signal/curve.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/ties.h"

namespace eigenpick {
namespace {

double between(Points values, Points times, Index left, Index right, double time) {
  return std::lerp(values[left], values[right], (time - times[left]) / (times[right] - times[left]));
}

}  // namespace

double meanOf(Points values) { return Eigen::Map<const Vector>(values.data(), std::ssize(values)).mean(); }

bool fillGaps(Series& values, Points times) {
  Index known = -1;
  for (Index i = 0; i < std::ssize(values); ++i) {
    if (std::isnan(values[i])) continue;
    for (Index gap = known + 1; gap < i; ++gap) {
      values[gap] = known < 0 ? values[i] : between(values, times, known, i, times[gap]);
    }
    known = i;
  }
  if (known >= 0) std::fill(values.begin() + known + 1, values.end(), values[known]);
  return known >= 0;
}

void smoothCurve(Series& values, Index width) {
  if (width == 1) return;
  const Index count = std::ssize(values);
  // Sums of offsets lose fewer digits than sums of values, and keep a flat curve exactly flat.
  const double origin = values[0];
  Series sums(count + 1);
  for (Index i = 0; i < count; ++i) sums[i + 1] = sums[i] + (values[i] - origin);
  for (Index i = 0; i < count; ++i) {
    const Index first = i - std::min(i, width / 2);
    const Index end = i + 1 + std::min(count - 1 - i, width / 2);
    values[i] = origin + (sums[end] - sums[first]) / static_cast<double>(end - first);
  }
}

Series interpolate(Points values, Points times, Points wanted) {
  Series result(wanted.size());
  Index right = 1;
  for (Index i = 0; i < std::ssize(wanted); ++i) {
    while (right + 1 < std::ssize(times) && times[right] < wanted[i]) ++right;
    result[i] = between(values, times, right - 1, right, wanted[i]);
  }
  return result;
}

double areaUnder(Points values, Points times) {
  double twice = 0;
  for (Index i = 1; i < std::ssize(values); ++i) twice += (values[i] + values[i - 1]) * (times[i] - times[i - 1]);
  return twice / 2;
}

double steepestSlope(Points values, Points times, double sign) {
  double steepest = -kInfinity;
  for (Index i = 1; i < std::ssize(values); ++i) {
    steepest = std::max(steepest, sign * (values[i] - values[i - 1]) / (times[i] - times[i - 1]));
  }
  return sign * steepest;
}

double timeToPeak(Points values, Points times) {
  double height = 0;
  for (const double value : values) height = std::max(height, std::abs(value - values[0]));
  Index peak = 0;
  while (exceeds(height, std::abs(values[peak] - values[0]))) ++peak;
  return times[peak] - times[0];
}

FourierMagnitudes::FourierMagnitudes(Index length) : cosines_(length), sines_(length) {
  for (Index t = 0; t < length; ++t) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(t) / static_cast<double>(length);
    cosines_[t] = std::cos(angle);
    sines_[t] = std::sin(angle);
  }
}

double FourierMagnitudes::operator()(Points values, Index k) const {
  const Index count = std::ssize(values);
  double real = 0;
  double imaginary = 0;
  Index phase = 0;
  for (const double value : values) {
    // A constant adds nothing but rounding.
    real += (value - values[0]) * cosines_[phase];
    imaginary += (value - values[0]) * sines_[phase];
    phase += phase + k < count ? k : k - count;
  }
  return std::hypot(real, imaginary) / static_cast<double>(count);
}

}  // namespace eigenpick
