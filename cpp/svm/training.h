// The machines that a table calls for, and their fit.
#pragma once

#include "classify/class_weights.h"
#include "svm/solver.h"

namespace eigenpick::svm {

/// f(x) = Σ βₖ K(row k, x) + intercept
struct Machine {
  /// Those of its two classes, or all for a target.
  Indices rows;
  std::vector<double> betas;
  double intercept = 0;
  /// Σ β x, if a linear machine was solved for that. It is then more exact than the βs.
  Vector weights{};
};

/// The solver stops near the optimum, at a point that depends on the order of rows and of sums. So both follow from
/// the values, and not from the table's order.
struct TrainingSet {
  TrainingSet(const Dataset& data, Response by, const RowMatrix& centred);

  /// Centred, and sorted by class.
  RowMatrix x;
  /// The order in which to add up the columns.
  Indices columns;
  /// Each row's class; empty for a target.
  Indices labels;
  /// The classes that have rows.
  Indices classes;
  /// Where each of those starts, and the last ends. A target has one run.
  Indices starts;
  /// Standardised, so that the solver's tolerance has no unit.
  Vector target;
  double targetMean = 0;
  /// 1 for classes, and for a constant target.
  double targetDeviation = 1;
};

/// For the standardised target and the scaled kernel.
struct Costs {
  /// The defaults.
  Costs(const Dataset& data, Response by, ClassWeight rule);

  double c = 1;
  /// 0 for classes.
  double epsilon;
  /// Multiplies `c` for each class; empty for a target.
  Vector ofClass;
};

/// Fits all machines of a training set, with one kernel.
class Trainer {
 public:
  explicit Trainer(const TrainingSet& set) : set_(set) {}

  /// Takes the kernel on these columns.
  void useKernel(Kernel kernel, const Indices& columns, const OnProgress& onProgress);
  /// Takes the unscaled linear kernel on the first so many columns, with its values unless `gram` is empty.
  void useFirstColumns(Index count, const Matrix& gram);

  /// Starts from `machines`, unless it is empty; they must have had the same costs. False if any did not converge.
  bool fit(std::vector<Machine>& machines, const Costs& costs, const OnProgress& onProgress);

 private:
  /// The variable and the target of a machine's row k.
  std::pair<Solver::Variable, double> termsOf(const Machine& machine, Index k, const Costs& costs) const;
  bool fitDual(Machine& machine, const Costs& costs, double mostWork, const OnProgress& onProgress);
  bool fitPrimal(Machine& machine, const Costs& costs, const OnProgress& onProgress) const;
  bool fit(Machine& machine, const Costs& costs, const OnProgress& onProgress);

  const TrainingSet& set_;
  Kernel kernel_{};
  /// The first so many, in some order.
  Indices columns_;
  /// Empty when rows are computed on demand.
  Eigen::MatrixXf whole_;
  Solver solver_;
};

/// Σ β x for the linear kernel, over as many of the first columns as `weights` has.
void findWeights(const Machine& machine, const RowMatrix& x, Vector& weights);

/// Reports a part of some work as its progress from `from` to `to`.
OnProgress partOf(const OnProgress& whole, double from, double to);

}  // namespace eigenpick::svm
