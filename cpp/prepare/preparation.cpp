#include "prepare/preparation.h"

#include <algorithm>
#include <cmath>

#include "core/conform.h"
#include "core/requirements.h"
#include "core/subset.h"

namespace eigenpick {

void Preparation::requireColumns(const Dataset& data) const {
  Index last = -1;
  for (const Index j : columns) {
    requireIntact(j > last && j < data.columns());
    last = j;
  }
}

void Preparation::requireEach(const Vector& values) const {
  requireIntact(values.size() == std::ssize(columns) &&
                std::ranges::all_of(values, [](double value) { return std::isfinite(value); }));
}

RowMatrix Preparation::samplesOf(const Dataset& data) const {
  requireColumns(data);
  RowMatrix samples(std::ssize(columns), data.rows());
  for (Index i = 0; i < data.rows(); ++i) {
    for (Index k = 0; k < samples.rows(); ++k) samples(k, i) = data.x(i, columns[k]);
  }
  return samples;
}

Preparation onColumns(const Dataset& data, const ColumnList& listed, Takes takes) {
  Indices columns = listed ? sorted(resolveColumns("columns", *listed, data.schema)) : firstIndices(data.columns());
  std::erase_if(columns, [&](Index j) {
    if (takes == Takes::Any || data.isCategory(j) == (takes == Takes::Categories)) return false;
    if (!listed) return true;
    if (takes == Takes::Quantities) requireQuantities(data.takeColumns({j}));
    fail(ErrorCode::InvalidOption, "not-a-category",
         R"("{column}" holds numbers, and "one-hot" takes categories. Give it levels, or leave it out of "columns".)",
         {{"column", data.name(j)}});
  });
  return {data.schema, namesOf(data.schema), std::move(columns)};
}

Preparation alongRows(const char* step, const Dataset& data, const ColumnList& listed) {
  Preparation model = onColumns(data, listed, Takes::Quantities);
  if (model.columns.size() > 1) return model;
  fail(ErrorCode::InvalidData, "snv-needs-columns",
       R"("{step}" works along each row, which takes at least 2 columns of numbers, not {columns}.)",
       {{"step", step}, {"columns", model.columns.size()}});
}

}  // namespace eigenpick
