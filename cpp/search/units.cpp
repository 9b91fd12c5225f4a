#include "search/units.h"

#include <unordered_map>

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

/// Under `byGroup`, a group's name stands for its columns.
Indices listedColumns(const char* option, std::vector<ColumnRef> listed, const Schema& schema, bool byGroup) {
  for (ColumnRef& column : listed) {
    const auto* name = std::get_if<std::string>(&column);
    if (!byGroup || !name || name->empty()) continue;
    const auto member = std::ranges::find(schema, *name, &Feature::group);
    if (member != schema.end()) column = static_cast<Index>(member - schema.begin());
  }
  return sorted(resolveColumns(option, listed, schema));
}

bool holdsAny(const Indices& unit, const Indices& columns) {
  return std::ranges::any_of(unit, [&](Index j) { return contains(columns, j); });
}

}  // namespace

Units::Units(const Schema& schema, const SelectOptions& options) {
  std::unordered_map<std::string, Index> groups;
  for (Index j = 0; j < std::ssize(schema); ++j) {
    const bool grouped = options.byGroup && !schema[j].group.empty();
    const Index unit = grouped ? groups.emplace(schema[j].group, count()).first->second : count();
    if (unit == count()) open_.emplace_back();
    open_[unit].push_back(j);
  }
  single_ = count() == std::ssize(schema);
  const Indices included = listedColumns("include", options.include, schema, options.byGroup);
  const Indices excluded = listedColumns("exclude", options.exclude, schema, options.byGroup);
  std::erase_if(open_, [&](const Indices& unit) { return holdsAny(unit, excluded); });
  fix(holding(included, count()));
  for (const Index j : difference(included, fixed_)) {
    fail(ErrorCode::InvalidOption, "included-and-excluded", "\"{column}\" is both included and excluded.",
         {{"column", schema[j].name}});
  }
  if (count() + fixedCount_ == 0)
    fail(ErrorCode::InvalidOption, "all-excluded", "\"exclude\" leaves no column to choose.");
}

Indices Units::own(const Indices& units) const {
  if (plain_) return units;
  Indices result;
  result.reserve(units.size());
  for (const Index unit : units) {
    for (const Index j : open_[unit]) result.push_back(j);
  }
  return single_ ? result : sorted(std::move(result));
}

Indices Units::columns(const Indices& units) const { return fixed_.empty() ? own(units) : unionOf(fixed_, own(units)); }

Index Units::mostColumns(Index places) const {
  if (single_) return std::ssize(fixed_) + places;
  Indices sizes;
  for (const Indices& unit : open_) sizes.push_back(std::ssize(unit));
  sizes = sorted(std::move(sizes));
  return std::accumulate(sizes.end() - places, sizes.end(), std::ssize(fixed_));
}

Indices Units::holding(const Indices& columns, Index limit) const {
  Indices units;
  for (Index unit = 0; unit < count() && std::ssize(units) < limit; ++unit) {
    if (holdsAny(open_[unit], columns)) units.push_back(unit);
  }
  return units;
}

void Units::fix(const Indices& units) {
  fixed_ = columns(units);
  fixedCount_ += std::ssize(units);
  std::erase_if(open_, [&](const Indices& unit) { return contains(fixed_, unit.front()); });
  plain_ = single_ && !open_.empty() && open_.back().front() == count() - 1;
}

Vector UnitCriterion::scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) {
  if (!units_.areSingleColumns()) return scoreGroups(subset, candidates, wanted, true);
  return criterion_.scoreAdditions(units_.columns(subset), units_.own(candidates), wanted);
}

Vector UnitCriterion::scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) {
  if (!units_.areSingleColumns()) return scoreGroups(subset, candidates, wanted, false);
  return criterion_.scoreRemovals(units_.columns(subset), units_.own(candidates), wanted);
}

/// Moves all of a group's columns but one, and asks about that one.
Vector UnitCriterion::scoreGroups(const Indices& subset, const Indices& candidates, Wanted wanted, bool adding) {
  Vector scores(candidates.size());
  for (Index i = 0; i < scores.size(); ++i) {
    const Index last = units_[candidates[i]].back();
    scores[i] =
        adding
            ? criterion_.scoreAdditions(without(units_.columns(with(subset, candidates[i])), last), {last}, wanted)[0]
            : criterion_.scoreRemovals(with(units_.columns(without(subset, candidates[i])), last), {last}, wanted)[0];
    if (wanted.bestOnly) wanted.atLeast = std::max(wanted.atLeast, lowestTie(scores[i]));
  }
  return scores;
}

double UnitCriterion::candidateCost(Index size) const {
  const Index columns = units_.mostColumns(size);
  // A group costs an update, which is as much as a whole batch of candidates, for each of its columns.
  const double updates =
      units_.areSingleColumns() ? 1 : 2.0 * units_.mostColumns(1) * units_.mostColumns(units_.count());
  return updates * criterion_.candidateCost(columns);
}

double UnitCriterion::boundAdditions(const Indices& subset, const Indices& candidates, Index places) {
  const Indices columns = units_.own(candidates);
  const Index most = units_.mostColumns(places) - std::ssize(units_.fixedColumns());
  return criterion_.boundAdditions(units_.columns(subset), columns, std::min(most, std::ssize(columns)));
}

std::optional<QuadraticForm> UnitCriterion::quadraticForm(const Indices& units) {
  if (!units_.areSingleColumns()) return std::nullopt;
  Indices columns = units_.fixedColumns();
  for (const Index j : units_.own(units)) columns.push_back(j);
  auto form = criterion_.quadraticForm(columns);
  if (form) form->fixed = std::ssize(units_.fixedColumns());
  return form;
}

}  // namespace eigenpick
