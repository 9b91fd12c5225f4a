// Operations on one sensor's response curve. Times rise, and need not be evenly spaced.
#pragma once

#include <span>

#include "core/matrix.h"

namespace eigenpick {

using Series = std::vector<double>;
using Points = std::span<const double>;

double meanOf(Points values);

/// Bridges NaN by straight lines in time, and holds the nearest value at the ends. False if all are NaN.
bool fillGaps(Series& values, Points times);

/// The mean of the `width` points centred on each; near an end, of those that exist.
void smoothCurve(Series& values, Index width);

/// Linear interpolation at `wanted`, which rise within the range of `times`.
Series interpolate(Points values, Points times, Points wanted);

/// The integral by trapezoids.
double areaUnder(Points values, Points times);

/// The largest of `sign` times the slope between neighbours, with its own sign.
double steepestSlope(Points values, Points times, double sign);

/// From the first point to the first of those that differ most from it, so that a falling response has a peak too.
double timeToPeak(Points values, Points times);

/// |X_k| / n for the first k ≥ 1, where X_k = Σ x_t e^(−2πikt/n). Few are wanted, so they are summed directly.
class FourierMagnitudes {
 public:
  explicit FourierMagnitudes(Index length);
  double operator()(Points values, Index k) const;

 private:
  Series cosines_;
  Series sines_;
};

}  // namespace eigenpick
