// Support vector machines (Cortes and Vapnik, 1995), one for each pair of classes or one for a target.
//
// A machine's decision is f(x) = Σ βᵢ K(xᵢ, x) + b, which is positive for the first class of its pair. The pairs are
// (0, 1), (0, 2), …, (1, 2), … among the classes that have rows.
#pragma once

#include "classify/class_weights.h"
#include "classify/contract.h"

namespace eigenpick {

/// The decisions of an `svm` with the RBF kernel, as sums over some of the training rows.
struct KernelExpansion {
  /// As given, or its default for the training rows.
  double gamma = 1;
  /// The support vectors, less the model's `center`.
  RowMatrix vectors;
  /// The order in which a distance adds up the columns, so that rounding does not depend on the table's order.
  Indices columns;
  /// Where each machine's terms end.
  Indices ends;
  /// Each term's row of `vectors`.
  Indices terms;
  /// Each term's coefficient.
  Vector coefficients;
  EIGENPICK_FIELDS(gamma, vectors, columns, ends, terms, coefficients)
};

/// A machine for each pair of classes, or one for a target.
struct SupportVectorMachines {
  static constexpr const char* kind = "svm";
  /// The classes that had rows, as ascending indices. Empty for a target.
  Indices labels;
  /// The training mean, which is subtracted from each row.
  Vector center;
  /// One for each machine.
  Vector intercepts;
  /// With the linear kernel: a row for each machine.
  std::optional<RowMatrix> weights;
  /// With the RBF kernel.
  std::optional<KernelExpansion> expansion;
  EIGENPICK_FIELDS(labels, center, intercepts, weights, expansion)

  /// The class with the most votes has the largest entry; the others follow their worst decision against another class.
  RowMatrix predict(const Queries& queries) const;
};

enum class SvmKernel { Rbf, Linear };
constexpr auto enumNames(SvmKernel /*unused*/) { return std::array{"rbf", "linear"}; }

namespace classifier {

/// A support vector machine, one against one for more than two classes. It scales nothing by itself. Its probabilities
/// order the rows, and are not calibrated.
struct Svm {
  static constexpr const char* name = "svm";
  static constexpr PredictorTraits traits{.needs = Needs::Either, .ignoresUnits = false, .isRandom = false};
  /// `"rbf"` is exp(−gamma × squared distance), for curved boundaries.
  SvmKernel kernel = SvmKernel::Rbf;
  /// The cost of errors: larger values follow the training rows more closely. Default: 1, or a target's deviation.
  std::optional<Tunable<double>> c{};
  /// For `"rbf"`: larger values make each row's reach shorter. Default: 1 / (columns × the variance of all cells).
  std::optional<Tunable<double>> gamma{};
  /// For a target: errors up to this size cost nothing. Default: a tenth of the target's deviation.
  std::optional<Tunable<double>> epsilon{};
  /// `"balanced"` makes errors in small classes cost more, so that every class counts alike.
  ClassWeight classWeight = ClassWeight::None;
  EIGENPICK_FIELDS(kernel, c, gamma, epsilon, classWeight)

  SupportVectorMachines fit(const Examples& examples) const;
  static std::vector<RowMatrix> predictEach(const std::vector<Svm>& settings, const Examples& examples,
                                            const Queries& queries);
};

}  // namespace classifier

}  // namespace eigenpick
