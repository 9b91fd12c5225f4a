// What a search would cost, before it runs.
#pragma once

#include "search/select_options.h"

namespace eigenpick {

enum class Certainty { Exact, Rough, Unknown };
constexpr auto enumNames(Certainty /*unused*/) { return std::array{"exact", "rough", "unknown"}; }

struct CostEstimate {
  /// How many subsets of the wanted size there are.
  double subsets = 0;
  /// How many would be scored.
  double evaluations = 0;
  /// The running time, right to about a factor of ten unless `certainty` is `"unknown"`.
  double seconds = 0;
  /// `"exact"` when `evaluations` follows from a formula, and `"rough"` when it depends on the data. `"unknown"` when a
  /// short trial cannot tell; a search's figures are then its worst case.
  Certainty certainty = Certainty::Exact;
  EIGENPICK_REPORTS(subsets, evaluations, seconds, certainty)
};

/// Answers in under a second, on a sample of the rows where they are many.
CostEstimate estimate(const Input& input, const SelectOptions& options = {});

/// The same for a table with `growth` times the rows of this one.
CostEstimate estimateGrown(const Input& input, const SelectOptions& options, double growth);

}  // namespace eigenpick
