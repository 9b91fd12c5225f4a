// Multiplicative scatter correction.
#pragma once

#include "prepare/preparation.h"

namespace eigenpick {

struct MscModel : Preparation {
  static constexpr const char* kind = "msc";
  /// The mean of the training rows, for each of `columns`.
  Vector reference{};
  EIGENPICK_FIELDS(schema, outputNames, columns, reference)
  ColumnOptions options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return rowByRow(); }
};

namespace step {

/// Multiplicative scatter correction: fits row = a + b × the training mean, and gives (row − a) / b.
struct Msc : ColumnOptions {
  static constexpr const char* name = "msc";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Features, .categories = true, .gaps = true};

  MscModel fit(const Dataset& data) const;
};

}  // namespace step

}  // namespace eigenpick
