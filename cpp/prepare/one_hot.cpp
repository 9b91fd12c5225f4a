#include "prepare/one_hot.h"

#include <cmath>
#include <unordered_set>

#include "core/conform.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

/// A column with more is nearly always an identifier, and a projection of its levels would take minutes or hours.
constexpr Index kMostLevels = 1000;

void requireFewLevels(const Feature& feature) {
  if (std::ssize(feature.levels) <= kMostLevels) return;
  fail(
      ErrorCode::TooLarge, "too-many-levels",
      R"("{column}" has {levels} levels, and one-hot takes up to {limit} unasked. Leave the column out, or name it in "columns".)",
      {{"column", feature.name}, {"levels", feature.levels.size()}, {"limit", kMostLevels}});
}

}  // namespace

OneHotModel step::OneHot::fit(const Dataset& data) const {
  OneHotModel model{onColumns(data, columns, Takes::Categories), *this};
  std::unordered_set<std::string> taken(model.outputNames.begin(), model.outputNames.end());
  model.outputNames.clear();
  for (Index j = 0; j < data.columns(); ++j) {
    const Feature& feature = data.schema[j];
    if (!contains(model.columns, j)) {
      model.outputNames.push_back(feature.name);
      continue;
    }
    if (!columns) requireFewLevels(feature);
    for (const std::string& level : feature.levels) {
      const std::string plain = feature.name + "=" + level;
      std::string unique = plain;
      for (Index copy = 2; !taken.insert(unique).second; ++copy) unique = plain + " (" + std::to_string(copy) + ")";
      model.outputNames.push_back(std::move(unique));
    }
  }
  return model;
}

Sources OneHotModel::sources() const {
  Sources result;
  for (Index j = 0; j < std::ssize(schema); ++j) {
    result.ofOutput.insert(result.ofOutput.end(), contains(columns, j) ? schema[j].levels.size() : 1, j);
  }
  return result;
}

Dataset OneHotModel::apply(const Dataset& data) const {
  requireColumns(data);
  Schema expanded;
  // How many levels each column is spread over; 0 for one that passes through.
  Indices widths(data.columns());
  for (const Index j : columns) widths[j] = std::ssize(schema[j].levels);
  for (Index j = 0; j < data.columns(); ++j) {
    const Feature& feature = data.schema[j];
    if (widths[j] == 0) expanded.push_back(feature);
    for (Index level = 0; level < widths[j]; ++level) {
      requireIntact(expanded.size() < outputNames.size());
      expanded.push_back({outputNames[expanded.size()], {}, feature.group.empty() ? feature.name : feature.group});
    }
  }

  requireMemory(static_cast<double>(data.rows()) * std::ssize(expanded));
  RowMatrix x(data.rows(), std::ssize(expanded));
  double* out = x.data();
  for (Index i = 0; i < data.rows(); ++i) {
    for (Index j = 0; j < data.columns(); ++j) {
      const double cell = data.x(i, j);
      if (widths[j] == 0) *out++ = cell;
      for (Index level = 0; level < widths[j]; ++level)
        *out++ = std::isnan(cell) ? cell : static_cast<double>(cell == level);
    }
  }
  return data.withFeatures(std::move(x), std::move(expanded));
}

}  // namespace eigenpick
