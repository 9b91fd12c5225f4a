#include "signal/recipe.h"

#include <algorithm>

#include "core/error.h"

namespace eigenpick {

void requireValid(const Recipe& recipe) {
  requireRange("smooth", recipe.smooth, 1, kInfinity);
  if (recipe.smooth % 2 == 0) {
    fail(ErrorCode::InvalidOption, "even-smoothing", "\"smooth\" must be odd, so as to have a centre, not {value}.",
         {{"value", recipe.smooth}});
  }
  requireRange("every", recipe.every, 1, kInfinity);
  if (recipe.length) requireRange("length", *recipe.length, 2, kInfinity);
  if (recipe.length && recipe.every > 1) {
    fail(ErrorCode::InvalidOption, "two-resamplings", "Give \"every\" or \"length\", not both.");
  }
  requireRange("steadyShare", recipe.steadyShare, 0, 1);
  requireRange("harmonics", recipe.harmonics, 1, kInfinity);
  const auto& features = recipe.features;
  const auto isRepeated = [&](CurveFeature feature) { return std::ranges::count(features, feature) > 1; };
  if (features.empty() || std::ranges::any_of(features, isRepeated)) {
    fail(ErrorCode::InvalidOption, "bad-feature-list", "\"features\" must list at least one feature, and each once.");
  }
}

}  // namespace eigenpick
