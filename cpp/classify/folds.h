// Deals rows into folds. No fold splits a group.
#pragma once

#include "classify/fold_options.h"

namespace eigenpick {

struct FoldAssignment {
  /// Each row's fold, from 0.
  Indices ofRow;
  Index count;

  Indices heldOut(Index fold) const;
  Indices training(Index fold) const;
};

/// A number of folds is stratified by class, or by the rank of the target; with fewer rows or groups than folds, each
/// is its own fold. Unlabelled rows get fold −1 and are in neither part. Given folds are renumbered, and refused if
/// they split a group.
FoldAssignment assignFolds(const Dataset& data, const Folds& folds, bool byTarget, Index seed);

/// The deviation of the folds' scores, and the standard error of their mean.
double foldDeviation(const Vector& scores);
double standardError(const Vector& scores);

}  // namespace eigenpick
