// The standard normal variate.
#pragma once

#include "prepare/preparation.h"

namespace eigenpick {

struct SnvModel : Preparation {
  static constexpr const char* kind = "snv";
  ColumnOptions options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return rowByRow(); }
};

namespace step {

/// The standard normal variate: standardises each row, as for spectra.
struct Snv : ColumnOptions {
  static constexpr const char* name = "snv";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Nothing, .categories = true, .gaps = true};

  SnvModel fit(const Dataset& data) const { return {alongRows(name, data, columns), *this}; }
};

}  // namespace step

}  // namespace eigenpick
