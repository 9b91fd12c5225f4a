// Minimises  loss / n + λ Σ_j (α ‖β_j‖ + (1 − α) ‖β_j‖² / 2)  on columns standardised with divisor n, for one λ after
// another. The loss is half the squared error, or the negative log-likelihood: logistic for two classes, and for more
// multinomial, where β_j has an entry for each class.
//
// It takes Newton steps on a working set, whose curvature it keeps for as long as that serves. A column joins the set
// when its gradient passes λα, and is looked at only when the residuals have moved far enough for that to be possible.
// A constant column never joins; nor, under the pure lasso, does the copy of one that has.
#pragma once

#include "lasso/quadratic.h"

namespace eigenpick::lasso {

struct Problem {
  const RowMatrix& x;
  /// A column for each output: the standardised target, or 0/1 for the second of two classes or for each of more.
  Matrix y;
  bool hasClasses;
  /// α
  double l1Ratio;
};

/// Some of a problem's rows, with a first column of ones.
struct Sample {
  Matrix x;
  Matrix y;
};

class Solver {
 public:
  /// Starts from the intercept alone. It learns nothing from the held-out rows.
  Solver(const Problem& problem, const Indices& training, const Indices& heldOut = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// The least λ at which all coefficients are 0.
  double largestPenalty() const { return largestPenalty_; }

  /// Until no gradient is off by more than `accuracy` × λα. False if it gave up well short of the optimum.
  bool solve(double penalty, double accuracy);

  /// By column: its coefficient, or the length of its several.
  Vector coefficients() const;
  /// The share of the deviance.
  double explained() const { return nullLoss_ > 0 ? std::max(0.0, 1 - loss_ / nullLoss_) : 0; }
  /// Whether every column that may enter is in the working set.
  bool isComplete() const;
  /// Summed over the held-out rows.
  double heldOutDeviance() const;

 private:
  void standardize();
  void extrapolate(double penalty);
  /// Sets the fitted values, the residuals and the loss.
  void evaluate();
  /// For the members from this place on.
  void findGradient(Index from);
  bool descend(Penalty penalty, double tolerance);
  void refreshCurvature();

  Index members() const { return beta_.cols(); }
  double slopeOf(Index place) const;
  bool copiesMember(Index place) const;
  void admit(double threshold);
  void swapPlaces(Index a, Index b);

  bool hasClasses_;
  double l1Ratio_;
  /// The columns change places, so that the working set comes first.
  Sample training_;
  Sample heldOut_;
  /// The table's column at each place, from 1.
  Indices columns_;
  Quadratic quadratic_{training_.x};
  /// The passes over the working set that fresh curvature might have saved.
  double slowSteps_ = 0;

  Matrix beta_;
  /// The solution before this one, and both their penalties.
  Matrix earlier_;
  double earlierPenalty_ = 0;
  double penalty_ = 0;
  double largestPenalty_ = 0;

  Matrix fitted_;
  /// (fitted − y) / n
  Matrix residuals_;
  Matrix gradient_;
  double loss_ = 0;
  double nullLoss_ = 0;

  /// How far the residuals have moved in all. No gradient has changed by more.
  double travel_ = 0;
  /// At each place, the gradient's length when it was last found, less the travel until then.
  Vector slopes_;
};

}  // namespace eigenpick::lasso
