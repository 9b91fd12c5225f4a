#include "prepare/log.h"

#include <cmath>

#include "core/conform.h"
#include "core/requirements.h"

namespace eigenpick {

LogModel step::Log::fit(const Dataset& data) const {
  requireRange("offset", offset, -kLargestValue, kLargestValue);
  if (!std::isnormal(std::log(base))) {
    fail(ErrorCode::InvalidOption, "not-a-base", R"("base" must be a positive number other than 1, not {value}.)",
         {{"value", base}});
  }
  return {onColumns(data, columns, Takes::Quantities), offset, base, *this};
}

Dataset LogModel::apply(const Dataset& data) const {
  const double unit = std::log(base);
  requireIntact(std::isnormal(unit) && std::isfinite(offset));
  return changed(data, [&](double cell, Index row, Index k) {
    if (cell + offset > 0 || std::isnan(cell)) return std::log(cell + offset) / unit;
    throw data.error(
        ErrorCode::InvalidData,
        notice(
            "no-logarithm",
            R"(Row {row} of "{column}" is {value}, which has no logarithm with the "offset" {offset}. Raise the offset.)",
            {{"row", data.rowNumber(row)}, {"column", data.name(columns[k])}, {"value", cell}, {"offset", offset}}));
  });
}

}  // namespace eigenpick
