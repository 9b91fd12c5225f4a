// Steps that shift and scale each column.
#pragma once

#include "prepare/preparation.h"

namespace eigenpick {

/// From `standardize`, `min-max` and `pareto`: each of `columns` becomes (x − center) / scale.
struct ScaleModel : Preparation {
  static constexpr const char* kind = "scale";
  Vector center{};
  /// 1 for a constant column.
  Vector scale{};
  EIGENPICK_FIELDS(schema, outputNames, columns, center, scale)
  ColumnOptions options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return columnByColumn(); }
};

namespace step {

/// (x − mean) / s, where the deviation s divides by n − 1.
struct Standardize : ColumnOptions {
  static constexpr const char* name = "standardize";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Scales, .categories = true, .gaps = true};

  ScaleModel fit(const Dataset& data) const;
};

/// (x − least) / (greatest − least)
struct MinMax : ColumnOptions {
  static constexpr const char* name = "min-max";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Scales, .categories = true, .gaps = true};

  ScaleModel fit(const Dataset& data) const;
};

/// (x − mean) / √s
struct Pareto : ColumnOptions {
  static constexpr const char* name = "pareto";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Scales, .categories = true, .gaps = true};

  ScaleModel fit(const Dataset& data) const;
};

}  // namespace step

}  // namespace eigenpick
