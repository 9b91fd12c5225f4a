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

/// A stretch of time, ends included, counted from a recording's first point. An absent end is open.
struct TimeWindow {
  std::optional<double> from{};
  std::optional<double> to{};
  EIGENPICK_FIELDS(from, to)
};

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
  SteadyState,
  Area,
  SteepestRise,
  SteepestFall,
  TimeToPeak,
  Fourier,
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
  /// By name; all of them when absent.
  std::optional<std::vector<std::string>> sensors{};
  bool fillGaps = false;
  /// The points in a centred moving average.
  Index smooth = 1;
  Correction correction = Correction::Difference;
  std::variant<BaselineRule, TimeWindow> baseline = BaselineRule::Minimum;
  TimeWindow window{};
  Index every = 1;
  std::optional<Index> length{};
  std::vector<CurveFeature> features{CurveFeature::Maximum,   CurveFeature::Mean,         CurveFeature::SteadyState,
                                     CurveFeature::Area,      CurveFeature::SteepestRise, CurveFeature::SteepestFall,
                                     CurveFeature::TimeToPeak};
  double steadyShare = 0.1;
  Index harmonics = 4;
  EIGENPICK_FIELDS(kind, sensors, fillGaps, smooth, correction, baseline, window, every, length, features, steadyShare,
                   harmonics)
};

/// Refuses options that no recording could satisfy.
void requireValid(const Recipe& recipe);

}  // namespace eigenpick
