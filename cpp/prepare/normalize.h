// Divides each row by a measure of its overall size, as for samples of unequal dilution.
#pragma once

#include "prepare/preparation.h"

namespace eigenpick {

struct NormalizeModel;

enum class RowSize { Sum, Pqn };
constexpr auto enumNames(RowSize /*unused*/) { return std::array{"sum", "pqn"}; }

namespace step {

/// Divides each row by its overall size. A row that has none stays as it is.
struct Normalize : ColumnOptions {
  static constexpr const char* name = "normalize";
  static constexpr StepTraits traits{
      .stage = StepStage::Prepare, .learns = Learning::Features, .categories = true, .gaps = true};
  /// The sum of the cells' sizes, or the median of their quotients to the training rows' median row.
  RowSize method = RowSize::Sum;
  EIGENPICK_FIELDS(columns, method)

  NormalizeModel fit(const Dataset& data) const;
};

}  // namespace step

struct NormalizeModel : Preparation {
  static constexpr const char* kind = "normalize";
  /// For `"pqn"`: the training rows' median in each of `columns`. Empty for `"sum"`.
  Vector reference{};
  EIGENPICK_FIELDS(schema, outputNames, columns, reference)
  step::Normalize options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return rowByRow(); }
};

}  // namespace eigenpick
