// k nearest neighbours, whose model is the training rows.
#pragma once

#include "classify/contract.h"

namespace eigenpick {

struct NearestNeighbours {
  static constexpr const char* kind = "neighbours";
  RowMatrix x;
  Indices labels;
  /// In place of `labels`.
  std::optional<Vector> target;
  Index k = 1;
  EIGENPICK_FIELDS(x, labels, target, k)

  /// Each class's share of the vote, or the neighbours' mean target.
  RowMatrix predict(const Queries& queries) const;
};

namespace classifier {

/// The vote or the mean of the nearest rows, by Euclidean distance. It scales nothing by itself.
struct Knn {
  static constexpr const char* name = "knn";
  static constexpr PredictorTraits traits{.needs = Needs::Either, .ignoresUnits = false, .isRandom = false};
  /// How many neighbours count.
  Tunable<Index> k = 1;
  EIGENPICK_FIELDS(k)

  NearestNeighbours fit(const Examples& examples) const;
  RowMatrix leaveOneOut(const LeavingOneOut& request) const;
};

}  // namespace classifier

/// A power of two that brings the widest column's range near 1, so that squared distances survive tiny units.
double distanceUnit(const RowMatrix& x);

}  // namespace eigenpick
