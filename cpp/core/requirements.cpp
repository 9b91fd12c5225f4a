#include "core/requirements.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace eigenpick {
namespace {

void requireLength(const char* part, Index length, Index expected) {
  if (length == 0 || length == expected) return;
  fail(ErrorCode::InvalidData, "wrong-length", "\"{part}\" has {length} entries, but x calls for {expected}.",
       {{"part", part}, {"length", length}, {"expected", expected}});
}

void requireBounded(const Dataset& data, double value, Index row, const std::string& column) {
  if (!(std::abs(value) > kLargestValue)) return;
  throw data.error(
      ErrorCode::InvalidData,
      notice("value-too-large",
             "Row {row} of \"{column}\" is {value}. Values must be finite and within ±1e100: rescale or remove it.",
             {{"row", data.rowNumber(row)}, {"column", column}, {"value", value}}));
}

void requireLevels(const Dataset& data, Index column) {
  const Feature& feature = data.schema[column];
  for (Index i = 0; i < data.rows(); ++i) {
    const double value = data.x(i, column);
    if (std::isnan(value) || (value >= 0 && value < feature.levels.size() && value == std::floor(value))) continue;
    fail(ErrorCode::InvalidData, "not-a-level",
         "Row {row} of \"{column}\" is {value}, which is not an index into its {levels} levels.",
         {{"row", data.rowNumber(i)}, {"column", feature.name}, {"value", value}, {"levels", feature.levels.size()}});
  }
}

void requireCells(const Dataset& data, bool allowMissing) {
  requireShape(data);
  for (Index j = 0; j < data.columns(); ++j) {
    if (data.isCategory(j)) requireLevels(data, j);
  }
  for (Index i = 0; i < data.target.size(); ++i) requireBounded(data, data.target[i], i, "target");
  // One vector pass clears almost every table, since NaN fails the comparison too.
  if (data.x.cwiseAbs().sum() <= kLargestValue) return;
  for (Index i = 0; i < data.rows(); ++i) {
    for (Index j = 0; j < data.columns(); ++j) {
      const double value = data.x(i, j);
      if (std::abs(value) > kLargestValue) requireBounded(data, value, i, data.name(j));
      if (allowMissing || !std::isnan(value)) continue;
      throw data.error(
          ErrorCode::MissingValue,
          notice("missing-value",
                 "Row {row} of \"{column}\" is missing. Fill it with an \"impute\" step, or remove the row.",
                 {{"row", data.rowNumber(i)}, {"column", data.name(j)}}));
    }
  }
}

bool readsAsNumber(const Label& label) {
  const auto* text = std::get_if<std::string>(&label);
  if (!text) return true;
  char* end = nullptr;
  std::strtod(text->c_str(), &end);
  return !text->empty() && *end == '\0';
}

void requireClasses(const Dataset& data, bool isPart) {
  const Index present = std::ranges::count_if(classSizes(data), [](Index size) { return size > 0; });
  if (present < 2) {
    fail(ErrorCode::InvalidData, "one-class", "This needs at least two classes, and the labels hold {classes}.",
         {{"classes", present}});
  }
  // Numbers that rarely repeat are measurements; a real many-class problem has several rows in each class.
  const bool rarelyRepeat = present > 20 && 2 * present > data.rows();
  const bool manyAndUneven = present > 100 && std::ranges::count(classSizes(data), 1) * 10 > present;
  if (!isPart && (rarelyRepeat || manyAndUneven) && std::ranges::all_of(data.classes, readsAsNumber)) {
    fail(
        ErrorCode::InvalidData, "labels-are-quantities",
        "The labels hold {classes} different numbers in {rows} rows. Pass a quantity as \"target\", not as \"labels\".",
        {{"classes", present}, {"rows", data.rows()}});
  }
}

}  // namespace

void requireShape(const Dataset& data) {
  if (data.x.size() == 0) fail(ErrorCode::InvalidData, "empty-data", "The data has no rows or no columns.");
  requireLength("labels", std::ssize(data.labels), data.rows());
  requireLength("target", data.target.size(), data.rows());
  requireLength("groups", std::ssize(data.groups), data.rows());
  requireLength("schema", std::ssize(data.schema), data.columns());
  for (const Index label : data.labels) requireRange("labels", label, kUnlabelled, std::ssize(data.classes) - 1);
  for (const Index group : data.groups) requireRange("groups", group, 0, kInfinity);
}

void requireSound(const Dataset& data) { requireCells(data, true); }

void requireComplete(const Dataset& data) { requireCells(data, false); }

void requireNoCategory(const Dataset& data) {
  for (const Feature& feature : data.schema) {
    if (!feature.isCategory()) continue;
    fail(ErrorCode::InvalidData, "category-column",
         "\"{column}\" is a category, and this method needs quantities. Add a \"one-hot\" step, or leave it out.",
         {{"column", feature.name}});
  }
}

void requireQuantities(const Dataset& data) {
  requireNoCategory(data);
  requireComplete(data);
}

void requireRows(const Dataset& data, Index least) {
  if (data.rows() >= least) return;
  fail(ErrorCode::InvalidData, "too-few-rows", "This needs at least {least} rows, and the data has {rows}.",
       {{"least", least}, {"rows", data.rows()}});
}

LabelledRows::LabelledRows(const Dataset& data, Response by, Warnings& warnings, Variety variety) : all_(data) {
  requireShape(data);
  if (by == Response::Classes && !data.hasLabels()) {
    fail(ErrorCode::InvalidData, "needs-labels", "This method needs classes. Give the data \"labels\".");
  }
  if (by == Response::Target && !data.hasTarget()) {
    fail(ErrorCode::InvalidData, "needs-target",
         "This method needs a quantity to predict. Give the data a \"target\".");
  }
  const Indices rows = labelledRows(data, by);
  if (std::ssize(rows) < data.rows()) {
    subset_ = data.takeRows(rows);
    warnings.push_back(notice("unlabelled-rows", "{rows} unlabelled rows were left out of the fit.",
                              {{"rows", data.rows() - std::ssize(rows)}}));
  }
  if (variety == Variety::Any) {
    requireRows(**this, 1);
  } else if (by == Response::Classes) {
    requireClasses(**this, data.isPart());
  } else if (rows.empty() || (*this)->target.minCoeff() == (*this)->target.maxCoeff()) {
    fail(ErrorCode::InvalidData, "constant-target", "The target never varies, so there is nothing to predict.");
  }
}

Indices classSizes(const Dataset& data) {
  Indices sizes(data.classes.size());
  for (const Index label : data.labels) {
    if (label != kUnlabelled) ++sizes[label];
  }
  return sizes;
}

Indices labelledRows(const Dataset& data, Response by) {
  Indices rows = firstIndices(data.rows());
  std::erase_if(rows, [&](Index i) { return std::isnan(data.outcome(by, i)); });
  return rows;
}

}  // namespace eigenpick
