// Checks a search's options, and settles what it will choose among, how many, and under which criterion.
#pragma once

#include "criterion/prepared.h"
#include "search/observer.h"
#include "search/units.h"

namespace eigenpick {

/// The largest automatic counts: for a search that passes through every size, and for one that runs once for each.
inline constexpr Index kMostSequential = 64;
inline constexpr Index kMostRepeated = 16;
inline constexpr Index kSizeFolds = 5;

class SearchPlan {
 public:
  SearchPlan(const Input& input, SelectOptions given);

  /// Calls `work(observer)` with the criterion ready. `report` is as for Observer.
  template <class Work>
  auto run(const std::function<bool(const Observer&)>& report, Work work) {
    const Index size = units.mostColumns(startsFromAll() ? units.count() : most);
    return criterion.run(size, options.shrinkage, saturated, [&](Criterion& onColumns) {
      onColumns_ = &onColumns;
      UnitCriterion onUnits(onColumns, units);
      Observer observer(onUnits, units.count(), options, clock, report);
      observer.setDeadline(searchSeconds());
      observer.largest = largestUnits();
      observer.places = startsFromAll() && (isAutomatic() || stopsAtDecline()) ? least : most;
      return work(observer);
    });
  }

  /// A score of the running search as users see it.
  double reported(double score) const { return onColumns_->reported(saturated ? kInfinity : score); }

  bool isSequential() const { return traitsOf(options.search).kind == SearchKind::Sequential; }
  bool startsFromAll() const;
  bool stopsAtDecline() const;
  /// Whether there is one subset of this size, and no path that leads to it.
  bool leavesNoChoice(Index size) const {
    return isSequential() ? size == 0 && !startsFromAll() : size == 0 || size == units.count();
  }
  bool isAutomatic() const { return std::holds_alternative<AutoCount>(*options.count) && !stopsAtDecline(); }

  /// Whether the count is chosen by cross-validation, and how long that takes on all rows.
  bool validatesSizes() const { return isAutomatic() && criterion.isMonotone(); }
  double validationSeconds() const;
  double timeLimit() const { return options.timeLimit.value_or(kInfinity) / 1000; }

  const Stopwatch clock;
  Warnings warnings;
  const Schema schema;
  /// With the defaults filled in.
  const SelectOptions options;
  Units units;
  PreparedCriterion criterion;
  /// Separating columns that every subset has take the criterion to its limit, so the search sets them aside.
  bool saturated = false;
  /// The sizes to search, in open units. They are equal for a given count.
  Index least = 0;
  Index most = 0;

 private:
  void settleSizes();
  Index largestUnits() const;
  /// The part of the time limit that is not kept for the validation.
  double searchSeconds() const;

  const Criterion* onColumns_ = nullptr;
};

}  // namespace eigenpick
