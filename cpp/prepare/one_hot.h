// Encodes categories as columns of 0 and 1.
#pragma once

#include "prepare/preparation.h"

namespace eigenpick {

/// A column named "colour=red" for each level, all in one `group`. An unseen level has 0 in all of them.
struct OneHotModel : Preparation {
  static constexpr const char* kind = "one-hot";
  ColumnOptions options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const;
};

namespace step {

/// A column of 0 and 1 for each level. A category of over 1000 levels is refused, unless `columns` names it.
struct OneHot : ColumnOptions {
  static constexpr const char* name = "one-hot";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Nothing, .categories = true, .gaps = true};

  OneHotModel fit(const Dataset& data) const;
};

}  // namespace step

}  // namespace eigenpick
