// The contract of predictors, for classes and targets alike. classify/classifiers.h is their table.
#pragma once

#include "core/dataset.h"
#include "core/progress.h"
#include "core/traits.h"
#include "core/tunable.h"

namespace eigenpick {

struct PredictorTraits {
  /// What it predicts.
  Declared<Needs> needs;
  /// Whether shifting and scaling columns leaves its predictions as they are.
  Declared<bool> ignoresUnits;
  /// Whether it draws at random under its default options, so that the order of rows and columns matters.
  Declared<bool> isRandom;
  EIGENPICK_REPORTS(needs, ignoresUnits, isRandom)
};

/// Complete quantities in which every row has a label, or a target. There may be one class, or one value.
struct Examples {
  const Dataset& data;
  Response by;
  Warnings& warnings;
  /// For a fit that takes long.
  OnProgress onProgress{};
};

struct Queries {
  /// Complete quantities.
  const RowMatrix& x;
  /// 0 for a target.
  Index classCount;
  /// For a model that takes long over many rows.
  const OnProgress& onProgress;
};

inline Index classCountOf(const Dataset& data, Response by) {
  return by == Response::Target ? 0 : std::ssize(data.classes);
}

/// A request to predict each row from all the others.
struct LeavingOneOut {
  /// As for Examples.
  const Dataset& data;
  Response by;
  /// For a search: only the winning class matters, and a shrinkage may be settled once, on all rows.
  bool forSearch;
  const OnProgress& onProgress;
};

/// A fitted model predicts a row for each query: the probability of each class, or one value.
///
/// An option of the type Tunable may be a list; `fit` then gets the value that did best in inner folds. A method may
/// also have these members.
///   Method withDefaults(const Examples&) const
///     Fills in the options whose defaults depend on the data, such as a list to choose from.
///   RowMatrix leaveOneOut(const LeavingOneOut&) const
///     A fast path that predicts every row without a fit for each, and gives NaN for those that need one after all.
///   static std::vector<RowMatrix> predictEach(const std::vector<Method>&, const Examples&, const Queries&)
///     A fast path that gives what fitting each of several settings, and predicting by it, would.
template <class Method>
concept IsPredictor = Declares<Method, PredictorTraits> &&
                      requires(const Method& method, const Examples& examples, const Queries& queries) {
                        { ModelOf<Method>::kind } -> std::convertible_to<const char*>;
                        { method.fit(examples).predict(queries) } -> std::same_as<RowMatrix>;
                      };

}  // namespace eigenpick
