// A table of samples with what is known about its rows and columns.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/error.h"
#include "core/matrix.h"

namespace eigenpick {

struct Feature {
  std::string name;
  /// Makes the column a category: its cells are indices into these names.
  std::vector<std::string> levels{};
  /// Features that share a group, such as one sensor's, are chosen together on request.
  std::string group{};

  bool isCategory() const { return !levels.empty(); }
  bool operator==(const Feature&) const = default;
};
using Schema = std::vector<Feature>;

/// A column's name; without a schema, columns go by x1, x2, …
std::string featureName(const Schema& schema, Index column);

using Label = std::variant<double, std::string>;
inline constexpr Index kUnlabelled = -1;

/// A column by index or by name.
using ColumnRef = std::variant<Index, std::string>;

/// Which of the two a supervised method learns from.
enum class Response { Classes, Target };

/// Where a table's rows come from, so that errors name a row as the user knows it.
struct Origin {
  /// Each row's number in the table that it was taken from. Empty for a whole table.
  Indices rows{};
  /// The option that gave the table, if it is not the call's data.
  const char* option = nullptr;
};

struct Dataset {
  /// A row per sample; NaN is missing.
  RowMatrix x;
  /// Each row's index into `classes`, or kUnlabelled. Empty without labels.
  Indices labels{};
  /// A subset of the rows keeps all classes, so a class may have no row.
  std::vector<Label> classes{};
  /// A quantity to predict; NaN is unlabelled. Empty without one.
  Vector target{};
  /// Rows that share a number (from 0) are replicates, which no fold splits. Empty without groups.
  Indices groups{};
  /// Empty when the columns are unnamed.
  Schema schema{};
  Origin origin{};

  Index rows() const { return x.rows(); }
  Index columns() const { return x.cols(); }
  bool hasLabels() const { return !labels.empty(); }
  bool hasTarget() const { return target.size() > 0; }
  bool isCategory(Index column) const { return !schema.empty() && schema[column].isCategory(); }
  std::string name(Index column) const { return featureName(schema, column); }
  /// The target where there is one and no labels, else the classes.
  Response response() const { return hasTarget() && !hasLabels() ? Response::Target : Response::Classes; }
  /// A row's class index or target; NaN when it is unlabelled.
  double outcome(Response by, Index row) const {
    return by == Response::Target ? target[row] : labels[row] == kUnlabelled ? kMissing : labels[row];
  }

  /// Whether these are some rows of a larger table, such as a fold, in which classes can look rarer than they are.
  bool isPart() const { return !origin.rows.empty(); }
  Index rowNumber(Index row) const { return isPart() ? origin.rows[row] : row; }
  /// An error about these rows, which says so if they are a test or tuning set.
  Error error(ErrorCode code, Notice notice) const;
  /// The schema, with default names where there is none.
  Schema fullSchema() const;

  Dataset takeRows(const Indices& rows) const;
  Dataset takeColumns(const Indices& columns) const;
  /// The same samples described by other features.
  Dataset withFeatures(RowMatrix features, Schema featureSchema) const;
};

/// Features named prefix1, prefix2, …
Schema numberedSchema(const std::string& prefix, Index count);

/// Quantities with these names.
Schema schemaNamed(const std::vector<std::string>& names);

std::vector<std::string> namesOf(const Schema& schema);

std::string toString(const Label& label);

[[noreturn]] void failAmbiguous(const std::string& column);

/// The indices of the columns that an option lists, in its order. Refuses unknown, ambiguous and repeated ones.
Indices resolveColumns(const char* option, const std::vector<ColumnRef>& columns, const Schema& schema);

}  // namespace eigenpick
