// Subset search: the call, and its result.
#pragma once

#include "search/record.h"
#include "search/select_options.h"

namespace eigenpick {

/// The cross-validated accuracy or R² of the best subset of one size.
struct SizeScore {
  Index size;
  double score;
  double standardError;
  EIGENPICK_REPORTS(size, score, standardError)
};

struct Selection {
  static constexpr const char* kind = "select";
  Schema schema;
  /// Ascending column indices.
  Indices features;
  std::vector<std::string> outputNames;
  EIGENPICK_FIELDS(schema, features, outputNames)

  std::vector<std::string> names{};
  /// Under `byGroup`, the chosen groups.
  std::optional<std::vector<std::string>> groups{};
  double score = 0;
  /// True only when an exact search ran to its end.
  bool optimal = false;
  /// From branch and bound: no subset scores more. It equals `score` once that is proven.
  std::optional<double> upperBound{};
  /// The best `keep` subsets that the search saw, best first.
  std::vector<ScoredSubset> subsets{};
  std::vector<PathStep> path{};
  /// How many subsets were scored.
  double evaluations = 0;
  StopReason stopReason = StopReason::Completed;
  /// The λ used; pass it to `score` to reproduce `score`.
  double shrinkage = 0;
  /// Under `count: "auto"` with a monotone criterion: each size tried.
  std::optional<std::vector<SizeScore>> sizeScores{};
  std::optional<Trace> trace{};
  SelectOptions options{};
  Warnings warnings{};
  EIGENPICK_REPORTS(names, groups, score, optimal, upperBound, subsets, path, evaluations, stopReason, shrinkage,
                    sizeScores, trace, options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return {features}; }
  Index size() const { return groups ? std::ssize(*groups) : std::ssize(features); }
  Indices columnsAt(Index count) const;
};

struct SearchProgress {
  /// What stopping now would return, without path and trace.
  Selection best;
  /// An estimate of the share of the work that is done, from 0 to 1.
  double fraction;
  EIGENPICK_REPORTS(best, fraction)
};

Selection select(const Input& input, const SelectOptions& options = {});

}  // namespace eigenpick
