// The plan of which rows are held out when. No fold splits a group.
#pragma once

#include "resample/folds.h"

namespace eigenpick {

struct HoldOut {
  double share;
};

struct Resampling {
  /// A number of folds is stratified by class, or by the rank of the target; with fewer rows or groups than folds, each
  /// is its own fold. Given folds are renumbered, and refused if they split a group.
  Resampling(const Dataset& data, Response by, const Folds& folds, Index seed);
  /// One fold of about this share of the rows, stratified likewise. The others are only trained on.
  Resampling(const Dataset& data, Response by, HoldOut holdOut, Index seed);
  /// One fold, which is a test or tuning set.
  Resampling(const Dataset& separate, Response by);

  /// Of the scored rows.
  Indices heldOut(Index fold) const;
  /// Of the data.
  Indices training(const Dataset& data, Index fold) const;

  Response by;
  /// The fold of each scored row, from 0. A row that is never held out has −1, as an unlabelled one does.
  Indices ofRow;
  Index count = 1;
  bool isSeparate = false;
  /// Whether each fold is one row.
  bool leavesOneOut = false;
};

/// Warns of the classes that some fold cannot learn, and of those with too few rows or groups to be judged.
void warnOfRareClasses(const Resampling& plan, const Dataset& data, const Dataset& scored, Warnings& warnings);

/// Folds that were given for the rows of `whole`, cut down to those of a part that was taken from it.
Folds foldsFor(const Folds& folds, const Dataset& part, const Dataset& whole);

}  // namespace eigenpick
