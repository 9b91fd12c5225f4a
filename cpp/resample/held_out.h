// The one cross-validation loop, and the scores that follow from what it keeps.
//
// Held-out predictions have a row for each scored row: the probability of each class, or one predicted value. A row
// that has not been predicted is NaN.
#pragma once

#include <cmath>
#include <functional>

#include "resample/resampling.h"

namespace eigenpick {

/// Learns from the training rows of a fold, and predicts its held-out rows.
using Learner = std::function<RowMatrix(Index fold, Dataset training, Dataset heldOut)>;

/// With no row predicted yet.
RowMatrix noPredictions(const Dataset& data, const Resampling& plan);

/// Runs the folds that have rows left to predict, or those of them that `isWanted`. `scored` is the separate set, or
/// else `data` again.
void predictHeldOut(RowMatrix& predictions, const Dataset& data, const Dataset& scored, const Resampling& plan,
                    const Learner& learner, const std::function<bool(Index fold)>& isWanted = {});

/// A row's most probable class, the first among equals, or its value.
double predicted(const RowMatrix& predictions, Response by, Index row);

/// Whether a label is wrong, or a value's squared error; 0 where either is missing.
inline double lossOf(double prediction, double outcome, Response by) {
  const double error = prediction - outcome;
  return std::isnan(error) || error == 0 ? 0 : by == Response::Target ? error * error : 1;
}

/// For each fold: the number of wrong labels, or the sum of squared errors, among the rows that were predicted.
Vector lossesByFold(const RowMatrix& predictions, const Dataset& scored, const Resampling& plan);

/// The same for all the rows of one table.
double lossOf(const RowMatrix& predictions, const Dataset& rows, Response by);

/// Turns losses into accuracy or R²: 1 − loss / (rows × unit), where the unit is 1 or the variance of the targets.
class Scorer {
 public:
  Scorer(const Dataset& scored, const Resampling& plan);

  double rows() const { return sizes_.sum(); }
  /// The loss at which the score is 0.
  double worst() const { return rows() * unit_; }
  double overall(const Vector& losses) const { return (worst() - losses.sum()) / worst(); }
  /// For each run of so many folds, with one unit for all.
  Vector byRun(const Vector& losses, Index folds) const;
  /// With each fold's own unit, as if it were a test set. A fold whose target does not vary takes the overall one.
  Vector byFold(const Vector& losses) const;

 private:
  Vector sizes_;
  double unit_ = 1;
  Vector foldUnits_;
};

/// The deviation of the folds' scores, and the standard error of their mean.
double foldDeviation(const Vector& scores);
double standardError(const Vector& scores);

}  // namespace eigenpick
