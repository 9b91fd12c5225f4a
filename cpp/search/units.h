// Searches choose among units: the single columns, or whole groups, that `include` and `exclude` leave open.
#pragma once

#include <string>

#include "criterion/criterion.h"
#include "search/select_options.h"

namespace eigenpick {

class Units {
 public:
  Units(const Schema& schema, const SelectOptions& options);

  Index count() const { return std::ssize(open_); }
  /// How many units every subset has.
  Index fixedCount() const { return fixedCount_; }
  const Indices& fixedColumns() const { return fixed_; }
  /// A unit's columns.
  const Indices& operator[](Index unit) const { return open_[unit]; }
  bool areSingleColumns() const { return single_; }

  /// The columns of these units alone.
  Indices own(const Indices& units) const;
  /// The same, with the fixed ones.
  Indices columns(const Indices& units) const;
  Indices allColumns() const { return columns(firstIndices(count())); }
  /// The most columns that a subset of so many units can have.
  Index mostColumns(Index places) const;

  /// The first `limit` units that hold any of these columns.
  Indices holding(const Indices& columns, Index limit) const;
  /// Puts units into every subset, and renumbers the rest.
  void fix(const Indices& units);

 private:
  std::vector<Indices> open_;
  Indices fixed_;
  Index fixedCount_ = 0;
  bool single_ = true;
  /// Whether unit j is column j.
  bool plain_ = false;
};

/// A criterion on columns, seen as one on units.
class UnitCriterion : public Criterion {
 public:
  UnitCriterion(Criterion& criterion, const Units& units) : criterion_(criterion), units_(units) {}

  double score(const Indices& subset) override { return criterion_.score(units_.columns(subset)); }
  Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) override;
  Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) override;
  double candidateCost(Index size) const override;
  bool drifts() const override { return criterion_.drifts(); }
  double boundAdditions(const Indices& subset, const Indices& candidates, Index places) override;
  std::optional<QuadraticForm> quadraticForm(const Indices& units) override;

 private:
  Vector scoreGroups(const Indices& subset, const Indices& candidates, Wanted wanted, bool adding);

  Criterion& criterion_;
  const Units& units_;
};

}  // namespace eigenpick
