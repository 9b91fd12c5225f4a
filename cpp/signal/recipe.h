// How response curves become features.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/fields.h"
#include "core/matrix.h"

namespace eigenpick {

/// A stretch of time, ends included, counted from a recording's first point.
struct TimeWindow {
  /// Default: the first point.
  std::optional<double> from{};
  /// Default: the last point.
  std::optional<double> to{};
  EIGENPICK_FIELDS(from, to)
};

/// With x₀ the baseline: x, x − x₀, x / x₀, (x − x₀) / x₀, the range scaled to 0…1, or mean 0 and deviation 1.
enum class Correction { None, Difference, Ratio, Relative, MinMax, Standardize };
constexpr auto enumNames(Correction /*unused*/) {
  return std::array{"none", "difference", "ratio", "relative", "min-max", "standardize"};
}

enum class BaselineRule { Minimum };
constexpr auto enumNames(BaselineRule /*unused*/) { return std::array{"minimum"}; }

enum class CurveFeature {
  Maximum,
  Minimum,
  Mean,
  /// The mean of the last points, `steadyShare` of them.
  SteadyState,
  /// The integral over time, by trapezoids.
  Area,
  /// The largest slope between neighbouring points.
  SteepestRise,
  /// The smallest slope between neighbouring points.
  SteepestFall,
  /// The time from the first point to the point that differs most from it.
  TimeToPeak,
  /// |X_k| / n of the discrete Fourier transform, for k = 1 … `harmonics`.
  Fourier,
  /// Every point of the curve. Recordings must then have one length: see `length`.
  Points
};
constexpr auto enumNames(CurveFeature /*unused*/) {
  return std::array{"maximum",       "minimum",       "mean",         "steady-state", "area",
                    "steepest-rise", "steepest-fall", "time-to-peak", "fourier",      "points"};
}

/// A recipe is a set of options, each of which may be left out, and is saved under a kind as a model is.
enum class RecipeKind { Recipe };
constexpr auto enumNames(RecipeKind /*unused*/) { return std::array{"recipe"}; }

/// Each curve is filled, smoothed, corrected, cut to the window and resampled, in that order.
struct Recipe {
  RecipeKind kind = RecipeKind::Recipe;
  /// The sensors to use, by name. Default: all.
  std::optional<std::vector<std::string>> sensors{};
  /// Bridges missing points by straight lines, which are otherwise refused.
  bool fillGaps = false;
  /// The points in a centred moving average, an odd number.
  Index smooth = 1;
  Correction correction = Correction::Difference;
  /// x₀: the curve's minimum, or its mean over a window.
  std::variant<BaselineRule, TimeWindow> baseline = BaselineRule::Minimum;
  /// The part of the corrected curve to keep. Default: all.
  TimeWindow window{};
  /// Keeps every k-th point.
  Index every = 1;
  /// Interpolates at this many evenly spaced times. Not together with `every`.
  std::optional<Index> length{};
  std::vector<CurveFeature> features{CurveFeature::Maximum,   CurveFeature::Mean,         CurveFeature::SteadyState,
                                     CurveFeature::Area,      CurveFeature::SteepestRise, CurveFeature::SteepestFall,
                                     CurveFeature::TimeToPeak};
  /// The share of the points, at the end, that make the steady state.
  double steadyShare = 0.1;
  /// How many magnitudes `"fourier"` gives.
  Index harmonics = 4;
  EIGENPICK_FIELDS(kind, sensors, fillGaps, smooth, correction, baseline, window, every, length, features, steadyShare,
                   harmonics)
};

/// Refuses options that no recording could satisfy.
void requireValid(const Recipe& recipe);

}  // namespace eigenpick
