// Breiman's (2001) random forest, for classes and targets.
#pragma once

#include "classify/class_weights.h"
#include "classify/contract.h"
#include "core/random.h"

namespace eigenpick {

/// Trees, one after another. A split is followed by the branch of its lower values and then by the other, so the order
/// alone links the nodes.
struct Trees {
  static constexpr const char* kind = "trees";
  /// A split's column. A leaf has −1, or minus the number of classes in it.
  Indices nodes;
  /// For each split.
  std::vector<double> thresholds;
  /// By column: a value that is no further than this above a threshold lies on it, whatever its units round it to.
  Vector tolerances;
  /// The classes in each leaf.
  Indices labels;
  /// Each leaf's mean target, or the shares of the classes in each leaf that has several.
  std::vector<double> values;
  EIGENPICK_FIELDS(nodes, thresholds, tolerances, labels, values)

  /// The mean over the trees of the leaf that a row reaches.
  RowMatrix predict(const Queries& queries) const;
};

namespace classifier {

/// A random forest: the mean of decision trees, each grown on a bootstrap sample. It needs no scaling.
struct Forest {
  static constexpr const char* name = "forest";
  static constexpr PredictorTraits traits{.needs = Needs::Either, .ignoresUnits = true, .isRandom = true};
  /// More trees give steadier predictions, and take longer.
  Index trees = 200;
  /// `"balanced"` draws from every class equally often, so that rare classes count as much as common ones.
  ClassWeight classWeight = ClassWeight::None;
  /// For the rows of each tree and the columns of each split.
  Index seed = kDefaultSeed;
  EIGENPICK_FIELDS(trees, classWeight, seed)

  Trees fit(const Examples& examples) const;
};

}  // namespace classifier
}  // namespace eigenpick
