#include "classify/folds.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/random.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

/// Renumbers values from 0 in their order, and returns how many there are.
Index renumber(Indices& values) {
  Indices distinct = sorted(values);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  for (Index& value : values) value = std::ranges::lower_bound(distinct, value) - distinct.begin();
  return std::ssize(distinct);
}

/// A class for each row: its own, or for a target a run of `count` neighbouring values.
Indices strata(const Dataset& data, const Indices& rows, bool byTarget, Index count) {
  Indices order = firstIndices(std::ssize(rows));
  if (byTarget) std::ranges::stable_sort(order, {}, [&](Index i) { return data.target[rows[i]]; });
  Indices result(rows.size());
  for (Index rank = 0; rank < std::ssize(order); ++rank)
    result[order[rank]] = byTarget ? rank / count : data.labels[rows[rank]];
  return result;
}

/// Gives each group, the largest first, to the fold with the fewest rows of its classes, and then the fewest rows.
Indices deal(const Indices& groupOfRow, Index groupCount, const Indices& classOfRow, Index count, Index seed) {
  std::vector<Indices> classesOfGroup(groupCount);
  for (Index i = 0; i < std::ssize(groupOfRow); ++i) classesOfGroup[groupOfRow[i]].push_back(classOfRow[i]);
  Indices order = firstIndices(groupCount);
  Random(seed).shuffle(order);
  const auto key = [&](Index group) { return std::pair(-std::ssize(classesOfGroup[group]), classesOfGroup[group][0]); };
  std::ranges::stable_sort(order, {}, key);

  const Index classCount = std::ranges::max(classOfRow) + 1;
  requireMemory(static_cast<double>(classCount) * count);
  Matrix held = Matrix::Zero(count, classCount);
  Vector sizes = Vector::Zero(count);
  Vector crowding(count);
  Indices foldOfGroup(groupCount);
  for (const Index group : order) {
    crowding = sizes / (groupOfRow.size() + 1.0);
    for (const Index c : classesOfGroup[group]) crowding += held.col(c);
    crowding.minCoeff(&foldOfGroup[group]);
    for (const Index c : classesOfGroup[group]) ++held(foldOfGroup[group], c);
    sizes[foldOfGroup[group]] += classesOfGroup[group].size();
  }
  return foldOfGroup;
}

Indices givenFolds(const Indices& given, const Dataset& data, const Indices& rows, const Indices& groupOfRow) {
  requireRange("folds.length", std::ssize(given), data.rows(), data.rows());
  Indices folds(rows.size());
  Indices firstRow(rows.size(), -1);
  for (Index i = 0; i < std::ssize(rows); ++i) {
    folds[i] = given[rows[i]];
    Index& first = firstRow[groupOfRow[i]];
    if (first < 0) first = rows[i];
    if (given[first] == folds[i]) continue;
    fail(ErrorCode::InvalidOption, "folds-split-group",
         "\"folds\" parts rows {first} and {row}, which are one group. Give them the same fold.",
         {{"first", first}, {"row", rows[i]}});
  }
  return folds;
}

Indices rowsWhere(const Indices& foldOfRow, Index fold, bool inside) {
  Indices rows;
  for (Index i = 0; i < std::ssize(foldOfRow); ++i) {
    if (foldOfRow[i] >= 0 && (foldOfRow[i] == fold) == inside) rows.push_back(i);
  }
  return rows;
}

}  // namespace

Indices FoldAssignment::heldOut(Index fold) const { return rowsWhere(ofRow, fold, true); }

Indices FoldAssignment::training(Index fold) const { return rowsWhere(ofRow, fold, false); }

FoldAssignment assignFolds(const Dataset& data, const Folds& folds, bool byTarget, Index seed) {
  Indices rows;
  Indices groupOfRow;
  for (Index i = 0; i < data.rows(); ++i) {
    if (byTarget ? std::isnan(data.target[i]) : data.labels[i] == kUnlabelled) continue;
    rows.push_back(i);
    groupOfRow.push_back(data.groups.empty() ? i : data.groups[i]);
  }
  const Index groupCount = renumber(groupOfRow);

  Indices foldOfRow = groupOfRow;
  if (const auto* given = std::get_if<Indices>(&folds)) foldOfRow = givenFolds(*given, data, rows, groupOfRow);
  if (const auto* count = std::get_if<Index>(&folds); count && *count < groupCount) {
    requireRange("folds", *count, 2, kInfinity);
    const Indices foldOfGroup = deal(groupOfRow, groupCount, strata(data, rows, byTarget, *count), *count, seed);
    for (Index& fold : foldOfRow) fold = foldOfGroup[fold];
  }
  FoldAssignment assignment{Indices(data.rows(), -1), renumber(foldOfRow)};
  if (assignment.count < 2) {
    fail(ErrorCode::InvalidData, "one-fold", "All rows are in one fold or one group, so none can be held out.");
  }
  for (Index i = 0; i < std::ssize(rows); ++i) assignment.ofRow[rows[i]] = foldOfRow[i];
  return assignment;
}

double foldDeviation(const Vector& scores) {
  return std::sqrt((scores.array() - scores.mean()).square().sum() / std::max<Index>(1, scores.size() - 1));
}

double standardError(const Vector& scores) { return foldDeviation(scores) / std::sqrt(scores.size()); }

}  // namespace eigenpick
