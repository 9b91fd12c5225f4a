// The contract of predictors, for classes and targets alike. classify/classifiers.h is their table.
#pragma once

#include "core/dataset.h"
#include "core/progress.h"
#include "core/traits.h"

namespace eigenpick {

struct PredictorTraits {
  /// What it predicts.
  Declared<Needs> needs;
  /// Whether shifting and scaling columns leaves its predictions as they are.
  Declared<bool> ignoresUnits;
  EIGENPICK_REPORTS(needs, ignoresUnits)
};

/// Complete quantities in which every row has a label, or a target. There may be one class, or one value.
struct Examples {
  const Dataset& data;
  Response by;
  Warnings& warnings;
};

struct Queries {
  /// Complete quantities.
  const RowMatrix& x;
  /// 0 for a target.
  Index classCount;
  /// For a model that takes long over many rows.
  const OnProgress& onProgress;
};

/// A request to predict each row from all the others.
struct LeavingOneOut {
  /// As for Examples.
  const Dataset& data;
  /// For a search: only the winning class matters, and a shrinkage may be settled once, on all rows.
  bool forSearch;
  const OnProgress& onProgress;
};

/// A fitted model predicts a row for each query: the probability of each class, or one value.
///
/// A method may also have a fast path, `RowMatrix leaveOneOut(const LeavingOneOut&) const`. It predicts every row
/// without a fit for each, and gives NaN for those that need one after all.
template <class Method>
concept IsPredictor = Declares<Method, PredictorTraits> &&
                      requires(const Method& method, const Examples& examples, const Queries& queries) {
                        { ModelOf<Method>::kind } -> std::convertible_to<const char*>;
                        { method.fit(examples).predict(queries) } -> std::same_as<RowMatrix>;
                      };

}  // namespace eigenpick
