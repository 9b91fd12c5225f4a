// Steps that prepare columns. All but `impute` pass a missing cell on, and leave it out of what they fit.
#pragma once

#include <array>
#include <numbers>
#include <optional>

#include "core/dataset.h"
#include "core/error.h"
#include "core/fields.h"

namespace eigenpick {
namespace step {

struct OnColumns {
  /// By default, all of the kind that the step takes.
  std::optional<std::vector<ColumnRef>> columns{};
  EIGENPICK_FIELDS(columns)
};

enum class Fill { Mean, Median, MostFrequent };
constexpr auto enumNames(Fill /*unused*/) { return std::array{"mean", "median", "most-frequent"}; }

struct Impute {
  static constexpr const char* name = "impute";
  std::optional<std::vector<ColumnRef>> columns{};
  /// For quantities; a category always takes its most frequent level.
  Fill method = Fill::Mean;
  EIGENPICK_FIELDS(columns, method)
};
struct OneHot : OnColumns {
  static constexpr const char* name = "one-hot";
};
/// (x − mean) / s, where the deviation s divides by n − 1.
struct Standardize : OnColumns {
  static constexpr const char* name = "standardize";
};
/// (x − least) / (greatest − least)
struct MinMax : OnColumns {
  static constexpr const char* name = "min-max";
};
/// (x − mean) / √s
struct Pareto : OnColumns {
  static constexpr const char* name = "pareto";
};
/// The logarithm of x + offset.
struct Log {
  static constexpr const char* name = "log";
  std::optional<std::vector<ColumnRef>> columns{};
  double offset = 0;
  double base = std::numbers::e;
  EIGENPICK_FIELDS(columns, offset, base)
};
/// The standard normal variate: standardises each row.
struct Snv : OnColumns {
  static constexpr const char* name = "snv";
};

}  // namespace step

struct Preparation {
  Schema schema;
  std::vector<std::string> outputNames;
  /// Those that the step changes.
  Indices columns;
  EIGENPICK_FIELDS(schema, outputNames, columns)
  Warnings warnings{};
};

struct ImputeModel : Preparation {
  static constexpr const char* kind = "impute";
  Vector fills{};
  EIGENPICK_FIELDS(schema, outputNames, columns, fills)
  Indices missing{};
  step::Impute options{};
  EIGENPICK_REPORTS(missing, options, warnings)

  Dataset apply(const Dataset& data) const;
};

struct OneHotModel : Preparation {
  static constexpr const char* kind = "one-hot";
  step::OnColumns options{};
  EIGENPICK_REPORTS(options, warnings)

  /// A level that `schema` lacks has 0 in all of its category's columns.
  Dataset apply(const Dataset& data) const;
};

/// (x − center) / scale. A constant column has the scale 1.
struct ScaleModel : Preparation {
  static constexpr const char* kind = "scale";
  Vector center{};
  Vector scale{};
  EIGENPICK_FIELDS(schema, outputNames, columns, center, scale)
  step::OnColumns options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
};

struct LogModel : Preparation {
  static constexpr const char* kind = "log";
  double offset = 0;
  double base = 0;
  EIGENPICK_FIELDS(schema, outputNames, columns, offset, base)
  step::Log options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
};

struct SnvModel : Preparation {
  static constexpr const char* kind = "snv";
  step::OnColumns options{};
  EIGENPICK_REPORTS(options, warnings)

  Dataset apply(const Dataset& data) const;
};

/// Each takes sound data with a schema.
ImputeModel prepare(const Dataset& data, const step::Impute& options);
OneHotModel prepare(const Dataset& data, const step::OneHot& options);
ScaleModel prepare(const Dataset& data, const step::Standardize& options);
ScaleModel prepare(const Dataset& data, const step::MinMax& options);
ScaleModel prepare(const Dataset& data, const step::Pareto& options);
LogModel prepare(const Dataset& data, const step::Log& options);
SnvModel prepare(const Dataset& data, const step::Snv& options);

}  // namespace eigenpick
