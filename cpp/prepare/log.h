// Takes logarithms.
#pragma once

#include <numbers>

#include "prepare/preparation.h"

namespace eigenpick {

struct LogModel;

namespace step {

/// The logarithm of x + offset.
struct Log : ColumnOptions {
  static constexpr const char* name = "log";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Nothing, .categories = true, .gaps = true};
  double offset = 0;
  double base = std::numbers::e;
  EIGENPICK_FIELDS(columns, offset, base)

  LogModel fit(const Dataset& data) const;
};

}  // namespace step

struct LogModel : Preparation {
  static constexpr const char* kind = "log";
  double offset = 0;
  double base = 0;
  EIGENPICK_FIELDS(schema, outputNames, columns, offset, base)
  step::Log options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return columnByColumn(); }
};

}  // namespace eigenpick
