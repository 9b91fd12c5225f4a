#include "resample/resampling.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.h"
#include "core/random.h"
#include "core/requirements.h"
#include "core/subset.h"
#include "resample/class_spread.h"

namespace eigenpick {
namespace {

/// Renumbers values from 0 in their order, and returns how many there are.
Index renumber(Indices& values) {
  const Indices known = distinct(values);
  for (Index& value : values) value = std::ranges::lower_bound(known, value) - known.begin();
  return std::ssize(known);
}

/// The labelled rows, and the groups that they form.
struct Subjects {
  Subjects(const Dataset& data, Response by) : rows(labelledRows(data, by)), groupOfRow(rows) {
    for (Index& group : groupOfRow) group = data.groups.empty() ? group : data.groups[group];
    count = renumber(groupOfRow);
  }

  /// For each group, the class of each of its rows. For a target, a class is a run of so many neighbouring values.
  std::vector<Indices> classes(const Dataset& data, Response by, Index run) const {
    Indices order = firstIndices(std::ssize(rows));
    if (by == Response::Target) std::ranges::stable_sort(order, {}, [&](Index i) { return data.target[rows[i]]; });
    Indices ofRow(rows.size());
    for (Index rank = 0; rank < std::ssize(order); ++rank) {
      ofRow[order[rank]] = by == Response::Target ? rank / run : data.labels[rows[rank]];
    }
    std::vector<Indices> ofGroup(count);
    for (Index i = 0; i < std::ssize(rows); ++i) ofGroup[groupOfRow[i]].push_back(ofRow[i]);
    return ofGroup;
  }

  Indices rows;
  Indices groupOfRow;
  Index count;
};

/// The rows in each class.
Indices sizesOf(const std::vector<Indices>& classesOfGroup) {
  Indices sizes;
  for (const Indices& classes : classesOfGroup) {
    for (const Index c : classes) {
      if (c >= std::ssize(sizes)) sizes.resize(c + 1);
      ++sizes[c];
    }
  }
  return sizes;
}

/// Gives each group, the largest first, to the fold with the fewest rows of its classes, and then the fewest rows.
Indices deal(const std::vector<Indices>& classesOfGroup, Index rows, Response by, Index count, Index seed) {
  Indices order = firstIndices(std::ssize(classesOfGroup));
  Random random(seed);
  random.shuffle(order);
  const auto key = [&](Index group) { return std::pair(-std::ssize(classesOfGroup[group]), classesOfGroup[group][0]); };
  std::ranges::stable_sort(order, {}, key);

  const Index classCount = std::ssize(sizesOf(classesOfGroup));
  requireMemory(static_cast<double>(classCount) * count);
  Matrix held = Matrix::Zero(count, classCount);
  Vector sizes = Vector::Zero(count);
  Vector crowding(count);
  Indices foldOfGroup(order.size());
  for (const Index group : order) {
    crowding = sizes / (rows + 1.0);
    for (const Index c : classesOfGroup[group]) crowding += held.col(c);
    crowding.minCoeff(&foldOfGroup[group]);
    for (const Index c : classesOfGroup[group]) ++held(foldOfGroup[group], c);
    sizes[foldOfGroup[group]] += classesOfGroup[group].size();
  }
  if (by == Response::Target) return foldOfGroup;
  return spreadClasses(classesOfGroup, classCount, std::move(foldOfGroup), std::move(sizes), random);
}

/// Walks the groups, class by class and else at random, and holds one out whenever that brings the rows held nearer
/// to their share of those passed. A class's last rows stay. Returns 0 for a group that is held out, and else −1.
Indices holdOutGroups(const std::vector<Indices>& classesOfGroup, Response by, double share, Index seed) {
  Indices order = firstIndices(std::ssize(classesOfGroup));
  Random(seed).shuffle(order);
  std::ranges::stable_sort(order, {}, [&](Index group) { return classesOfGroup[group][0]; });
  Indices left = sizesOf(classesOfGroup);
  Indices foldOfGroup(order.size(), -1);
  Index held = 0;
  double owed = 0;
  for (const Index group : order) {
    const Indices& classes = classesOfGroup[group];
    const double size = classes.size();
    owed += share * size;
    const auto isLast = [&](Index c) { return left[c] == std::ranges::count(classes, c); };
    if (owed < size / 2 || (by == Response::Classes && std::ranges::any_of(classes, isLast))) continue;
    for (const Index c : classes) --left[c];
    owed -= size;
    foldOfGroup[group] = 0;
    ++held;
  }
  if (held > 0 && held < std::ssize(order)) return foldOfGroup;
  fail(ErrorCode::InvalidOption, "empty-hold-out",
       "Holding out the share {share} leaves no row to test on, or none to learn from. Use folds.", {{"share", share}});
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
         {{"first", data.rowNumber(first)}, {"row", data.rowNumber(rows[i])}});
  }
  return folds;
}

}  // namespace

Resampling::Resampling(const Dataset& data, Response by, const Folds& folds, Index seed)
    : by(by), ofRow(data.rows(), -1) {
  const Subjects subjects(data, by);
  const auto& [rows, groupOfRow, groupCount] = subjects;
  Indices foldOfRow = groupOfRow;
  if (const auto* given = std::get_if<Indices>(&folds)) foldOfRow = givenFolds(*given, data, rows, groupOfRow);
  if (const auto* wanted = std::get_if<Index>(&folds); wanted && *wanted < groupCount) {
    requireRange("folds", *wanted, 2, kInfinity);
    const Indices foldOfGroup = deal(subjects.classes(data, by, *wanted), std::ssize(rows), by, *wanted, seed);
    for (Index& fold : foldOfRow) fold = foldOfGroup[fold];
  }
  count = renumber(foldOfRow);
  if (count < 2) {
    fail(ErrorCode::InvalidData, "one-fold", "All rows are in one fold or one group, so none can be held out.");
  }
  for (Index i = 0; i < std::ssize(rows); ++i) ofRow[rows[i]] = foldOfRow[i];
  leavesOneOut = count == std::ssize(rows);
}

Resampling::Resampling(const Dataset& data, Response by, HoldOut holdOut, Index seed) : by(by), ofRow(data.rows(), -1) {
  requireRange("holdOut", holdOut.share, 0, 1);
  const Subjects subjects(data, by);
  const double run = std::min<double>(data.rows(), 2 / std::min(holdOut.share, 1 - holdOut.share));
  const Indices foldOfGroup =
      holdOutGroups(subjects.classes(data, by, static_cast<Index>(run)), by, holdOut.share, seed);
  for (Index i = 0; i < std::ssize(subjects.rows); ++i) ofRow[subjects.rows[i]] = foldOfGroup[subjects.groupOfRow[i]];
}

Resampling::Resampling(const Dataset& separate, Response by) : by(by), ofRow(separate.rows(), -1), isSeparate(true) {
  for (const Index row : labelledRows(separate, by)) ofRow[row] = 0;
}

Indices Resampling::heldOut(Index fold) const {
  Indices rows = firstIndices(std::ssize(ofRow));
  std::erase_if(rows, [&](Index i) { return ofRow[i] != fold; });
  return rows;
}

Indices Resampling::training(const Dataset& data, Index fold) const {
  Indices rows = labelledRows(data, by);
  if (!isSeparate) std::erase_if(rows, [&](Index i) { return ofRow[i] == fold; });
  return rows;
}

void warnOfRareClasses(const Resampling& plan, const Dataset& data, const Dataset& scored, Warnings& warnings) {
  constexpr std::size_t kFewest = 5;
  std::vector<std::set<Index>> folds(scored.classes.size());
  std::vector<std::set<Index>> groups(scored.classes.size());
  for (const Index i : labelledRows(scored, Response::Classes)) {
    const Index c = scored.labels[i];
    if (folds[c].size() < 2) folds[c].insert(plan.ofRow[i]);
    if (groups[c].size() < kFewest) groups[c].insert(scored.groups.empty() ? i : scored.groups[i]);
  }
  Indices trained = classSizes(data);
  trained.resize(scored.classes.size());
  std::vector<std::string> unseen;
  std::vector<std::string> small;
  for (Index c = 0; c < std::ssize(scored.classes); ++c) {
    if (folds[c].empty()) continue;
    if (plan.isSeparate ? trained[c] == 0 : folds[c].size() == 1 && !folds[c].contains(-1)) {
      unseen.push_back(toString(scored.classes[c]));
    } else if (groups[c].size() < kFewest) {
      small.push_back(toString(scored.classes[c]));
    }
  }
  if (!unseen.empty()) {
    warnings.push_back(notice("class-not-trained",
                              "When these classes are held out, none of their rows is left to learn from, so they are "
                              "never recognised: {classes}.",
                              {{"classes", listed(unseen)}}));
  }
  if (small.empty()) return;
  warnings.push_back(notice("small-classes",
                            "These classes have fewer than {least} rows or groups, too few to say how well they are "
                            "recognised: {classes}.",
                            {{"least", kFewest}, {"classes", listed(small)}}));
}

Folds foldsFor(const Folds& folds, const Dataset& part, const Dataset& whole) {
  const auto* given = std::get_if<Indices>(&folds);
  if (!given) return folds;
  if (std::ssize(*given) != whole.rows()) {
    fail(ErrorCode::InvalidOption, "wrong-length", "\"{part}\" has {length} entries, but x calls for {expected}.",
         {{"part", "folds"}, {"length", given->size()}, {"expected", whole.rows()}});
  }
  // A part keeps the order of the rows.
  Indices kept;
  for (Index i = 0; i < whole.rows() && std::ssize(kept) < part.rows(); ++i) {
    if (whole.rowNumber(i) == part.rowNumber(std::ssize(kept))) kept.push_back((*given)[i]);
  }
  return kept;
}

}  // namespace eigenpick
