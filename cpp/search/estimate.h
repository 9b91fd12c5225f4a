// What a search would cost, before it runs.
#pragma once

#include "search/searches.h"

namespace eigenpick {

enum class Certainty { Exact, Rough };
constexpr auto enumNames(Certainty /*unused*/) { return std::array{"exact", "rough"}; }

struct CostEstimate {
  /// How many subsets of the wanted size there are.
  double subsets = 0;
  double evaluations = 0;
  /// Right to about a factor of ten.
  double seconds = 0;
  /// Exact when `evaluations` follows from a formula.
  Certainty certainty = Certainty::Exact;
  EIGENPICK_REPORTS(subsets, evaluations, seconds, certainty)
};

CostEstimate estimate(const Input& input, const SelectOptions& options = {});

}  // namespace eigenpick
