// What the steps that prepare columns share. Unless its traits say otherwise, such a step passes a missing cell on, and
// leaves it out of what it fits.
#pragma once

#include <optional>

#include "core/step.h"

namespace eigenpick {

using ColumnList = std::optional<std::vector<ColumnRef>>;

struct ColumnOptions {
  /// The columns to change; the others pass through. Default: all of the kind that the step takes.
  ColumnList columns{};
  EIGENPICK_FIELDS(columns)
};

struct Preparation {
  Schema schema;
  std::vector<std::string> outputNames;
  /// The columns that it changes.
  Indices columns;
  EIGENPICK_FIELDS(schema, outputNames, columns)
  Warnings warnings{};

  /// For `sources`: each column changes by itself, or by all that the step changes in its row.
  Sources columnByColumn() const { return {firstIndices(std::ssize(schema))}; }
  Sources rowByRow() const { return {firstIndices(std::ssize(schema)), columns}; }

  /// Refuse a damaged model: one whose `columns` do not fit the data, or that lacks a finite value for each.
  void requireColumns(const Dataset& data) const;
  void requireEach(const Vector& values) const;

  /// The cells that it changes, with a column for each row of the data.
  RowMatrix samplesOf(const Dataset& data) const;

  /// A copy in which `change(cell, row, k)` replaces each cell of the k-th of `columns`.
  template <class Change>
  Dataset changed(const Dataset& data, Change change) const {
    requireColumns(data);
    Dataset result = data;
    const Index count = std::ssize(columns);
    for (Index i = 0; i < data.rows(); ++i) {
      double* row = result.x.row(i).data();
      if (count == data.columns()) {
        // With no index to look up, the loop is vectorised.
        for (Index k = 0; k < count; ++k) row[k] = change(row[k], i, k);
      } else {
        for (Index k = 0; k < count; ++k) row[columns[k]] = change(row[columns[k]], i, k);
      }
    }
    return result;
  }
};

enum class Takes { Any, Quantities, Categories };

/// The start of a model: the listed columns, or all of the kind that the step takes.
Preparation onColumns(const Dataset& data, const ColumnList& listed, Takes takes);

/// The same for a step that works along each row, which takes two quantities or more.
Preparation alongRows(const char* step, const Dataset& data, const ColumnList& listed);

}  // namespace eigenpick
