// Fills missing cells.
#pragma once

#include "prepare/preparation.h"

namespace eigenpick {

struct ImputeModel;

enum class Fill { Mean, Median, MostFrequent };
constexpr auto enumNames(Fill /*unused*/) { return std::array{"mean", "median", "most-frequent"}; }

namespace step {

/// Fills missing cells.
struct Impute : ColumnOptions {
  static constexpr const char* name = "impute";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Fills, .categories = true, .gaps = true};
  /// For quantities; a category always takes its most frequent level.
  Fill method = Fill::Mean;
  EIGENPICK_FIELDS(columns, method)

  ImputeModel fit(const Dataset& data) const;
};

}  // namespace step

struct ImputeModel : Preparation {
  static constexpr const char* kind = "impute";
  /// The value for each of `columns`; for a category, a level's index.
  Vector fills{};
  EIGENPICK_FIELDS(schema, outputNames, columns, fills)
  /// How many cells of each were missing in the fit.
  Indices missing{};
  step::Impute options{};
  EIGENPICK_REPORTS(missing, options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return columnByColumn(); }
};

}  // namespace eigenpick
