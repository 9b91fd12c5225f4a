// Measures of held-out predictions. A row takes part if it has a fold.
#pragma once

#include "core/fields.h"
#include "resample/held_out.h"

namespace eigenpick {

/// One class against the rest.
struct RocCurve {
  /// The corners of the curve, from (0, 0) to (1, 1). Empty when the class, or the rest, has no held-out row.
  Vector falsePositiveRates{};
  Vector truePositiveRates{};
  /// The area under it: the chance that a row of the class gets a higher probability than another, ties counting half.
  std::optional<double> auc{};
  EIGENPICK_REPORTS(falsePositiveRates, truePositiveRates, auc)
};

RocCurve rocCurve(std::vector<double> positives, const std::vector<double>& negatives);

struct Interval {
  double low;
  double high;
  EIGENPICK_REPORTS(low, high)
};

/// A 95% interval for accuracy or R². `subjectOfRow` joins the rows that are not independent: replicates, and the same
/// row in several repeats.
Interval scoreInterval(const RowMatrix& predictions, const Dataset& scored, const Resampling& plan,
                       const Indices& subjectOfRow);

}  // namespace eigenpick
