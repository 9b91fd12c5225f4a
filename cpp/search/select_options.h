// The options that all searches share.
#pragma once

#include <functional>

#include "core/step.h"
#include "criterion/criteria.h"
#include "search/searches.h"

namespace eigenpick {

enum class AutoCount { Auto };
constexpr auto enumNames(AutoCount /*unused*/) { return std::array{"auto"}; }

struct SearchProgress;
struct Selection;

/// Keeps the subset that a search finds.
struct SelectOptions {
  static constexpr const char* name = "select";
  static constexpr StepTraits traits{
      .stage = StepStage::Select, .learns = Learning::Labels, .categories = false, .gaps = false};
  /// Default: `"fisher"`, or `"r2"` for data with a target and no labels.
  std::optional<CriterionMethod> criterion{};
  SearchMethod search = search::FloatingForward{};
  /// How many features to choose, included ones among them. Default: `"auto"`.
  std::optional<std::variant<Index, AutoCount>> count{};
  /// Columns that every subset has.
  std::vector<ColumnRef> include{};
  /// Columns that no subset has.
  std::vector<ColumnRef> exclude{};
  /// Features of one schema `group` go together, and `count` counts groups.
  bool byGroup = false;
  /// How many of the best subsets to return in `subsets`.
  Index keep = 1;
  /// λ in (1 − λ)Σ + λ diag(Sw). Default: 0, or an estimate where the matrix to invert is singular.
  std::optional<double> shrinkage{};
  /// Milliseconds for the whole call, after which the best subset so far is returned. Default: none.
  std::optional<double> timeLimit{};
  /// Default: none.
  std::optional<double> maxEvaluations{};
  /// Records every step's candidates and every tree node, up to a cap.
  bool trace = false;
  /// For the heuristics and for an automatic count.
  Index seed = kDefaultSeed;
  /// Called as soon as there is a subset, then up to 20 times a second. Return false to stop.
  std::function<bool(const SearchProgress& progress)> onProgress{};
  EIGENPICK_FIELDS(criterion, search, count, include, exclude, byGroup, keep, shrinkage, timeLimit, maxEvaluations,
                   trace, seed, onProgress)

  Selection fit(const Input& input) const;
  std::optional<Index> countAsked() const;
  void askFor(Index wanted) { count = wanted; }
  Index largestCount(const Dataset& data) const;
  std::optional<CriterionMethod>& scorer() { return criterion; }
};

}  // namespace eigenpick
