#include "resample/resampling.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.h"
#include "core/random.h"
#include "core/requirements.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

/// Renumbers values from 0 in their order, and returns how many there are.
Index renumber(Indices& values) {
  const Indices known = distinct(values);
  for (Index& value : values) value = std::ranges::lower_bound(known, value) - known.begin();
  return std::ssize(known);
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

/// A class whose groups all fall in one fold is missing from that fold's training rows. Avoiding this for every class
/// is a hard colouring problem, so groups move by a bounded walk that mostly takes the move that confines fewest.
class ClassSpreader {
 public:
  ClassSpreader(const std::vector<Indices>& classesOfGroup, Index classCount, Indices foldOfGroup, Vector sizes)
      : classesOfGroup_(classesOfGroup),
        groupsOfClass_(classCount),
        folds_(std::move(foldOfGroup)),
        sizes_(std::move(sizes)) {
    for (Index group = 0; group < std::ssize(classesOfGroup); ++group) {
      for (const Index c : classesOfGroup[group]) {
        if (groupsOfClass_[c].empty() || groupsOfClass_[c].back() != group) groupsOfClass_[c].push_back(group);
      }
    }
  }

  /// Each group's fold.
  Indices spread(Random& random) && {
    constexpr Index kMostMoves = 500;
    Indices stuck = confined();
    std::pair best(stuck.size(), folds_);
    for (Index step = 0; step < kMostMoves && !stuck.empty(); ++step) {
      const Indices& groups = groupsOfClass_[stuck[random.below(std::ssize(stuck))]];
      const Index from = folds_[groups[0]];
      std::pair chosen(groups[random.below(std::ssize(groups))],
                       (from + 1 + random.below(sizes_.size() - 1)) % sizes_.size());
      if (step % 4 != 3) chosen = bestMove(groups, from, chosen);
      move(chosen.first, chosen.second);
      stuck = confined();
      if (stuck.size() < best.first) best = {stuck.size(), folds_};
    }
    return std::move(best.second);
  }

 private:
  using Move = std::pair<Index, Index>;

  bool isConfined(Index c) const {
    const Indices& groups = groupsOfClass_[c];
    return groups.size() > 1 && std::ranges::all_of(groups, [&](Index g) { return folds_[g] == folds_[groups[0]]; });
  }

  Indices confined() const {
    Indices classes = firstIndices(std::ssize(groupsOfClass_));
    std::erase_if(classes, [&](Index c) { return !isConfined(c); });
    return classes;
  }

  void move(Index group, Index fold) {
    sizes_[folds_[group]] -= classesOfGroup_[group].size();
    sizes_[folds_[group] = fold] += classesOfGroup_[group].size();
  }

  /// By the classes left confined, and then by the size of the fold that grows.
  Move bestMove(const Indices& groups, Index from, Move best) {
    const auto cost = [&](Move tried) {
      move(tried.first, tried.second);
      const std::pair result(confined().size(), sizes_[tried.second]);
      move(tried.first, from);
      return result;
    };
    auto least = cost(best);
    for (const Index group : groups) {
      for (Index fold = 0; fold < sizes_.size(); ++fold) {
        if (fold == from || cost({group, fold}) >= least) continue;
        least = cost(best = {group, fold});
      }
    }
    return best;
  }

  const std::vector<Indices>& classesOfGroup_;
  std::vector<Indices> groupsOfClass_;
  Indices folds_;
  Vector sizes_;
};

/// Gives each group, the largest first, to the fold with the fewest rows of its classes, and then the fewest rows.
Indices deal(const Indices& groupOfRow, Index groupCount, const Indices& classOfRow, Response by, Index count,
             Index seed) {
  std::vector<Indices> classesOfGroup(groupCount);
  for (Index i = 0; i < std::ssize(groupOfRow); ++i) classesOfGroup[groupOfRow[i]].push_back(classOfRow[i]);
  Indices order = firstIndices(groupCount);
  Random random(seed);
  random.shuffle(order);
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
  if (by == Response::Target) return foldOfGroup;
  return ClassSpreader(classesOfGroup, classCount, std::move(foldOfGroup), std::move(sizes)).spread(random);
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

Indices rowsWhere(const Indices& foldOfRow, Index fold, bool inside) {
  Indices rows;
  for (Index i = 0; i < std::ssize(foldOfRow); ++i) {
    if (foldOfRow[i] >= 0 && (foldOfRow[i] == fold) == inside) rows.push_back(i);
  }
  return rows;
}

}  // namespace

Resampling::Resampling(const Dataset& data, Response by, const Folds& folds, Index seed)
    : by(by), ofRow(data.rows(), -1) {
  const Indices rows = labelledRows(data, by);
  Indices groupOfRow = rows;
  for (Index& group : groupOfRow) group = data.groups.empty() ? group : data.groups[group];
  const Index groupCount = renumber(groupOfRow);

  Indices foldOfRow = groupOfRow;
  if (const auto* given = std::get_if<Indices>(&folds)) foldOfRow = givenFolds(*given, data, rows, groupOfRow);
  if (const auto* wanted = std::get_if<Index>(&folds); wanted && *wanted < groupCount) {
    requireRange("folds", *wanted, 2, kInfinity);
    const Indices foldOfGroup =
        deal(groupOfRow, groupCount, strata(data, rows, by == Response::Target, *wanted), by, *wanted, seed);
    for (Index& fold : foldOfRow) fold = foldOfGroup[fold];
  }
  count = renumber(foldOfRow);
  if (count < 2) {
    fail(ErrorCode::InvalidData, "one-fold", "All rows are in one fold or one group, so none can be held out.");
  }
  for (Index i = 0; i < std::ssize(rows); ++i) ofRow[rows[i]] = foldOfRow[i];
  leavesOneOut = count == std::ssize(rows);
}

Resampling::Resampling(const Dataset& separate, Response by) : by(by), ofRow(separate.rows(), -1), isSeparate(true) {
  for (const Index row : labelledRows(separate, by)) ofRow[row] = 0;
}

Indices Resampling::heldOut(Index fold) const { return rowsWhere(ofRow, fold, true); }

Indices Resampling::training(const Dataset& data, Index fold) const {
  return isSeparate ? labelledRows(data, by) : rowsWhere(ofRow, fold, false);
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
    if (plan.isSeparate ? trained[c] == 0 : folds[c].size() == 1) {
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
