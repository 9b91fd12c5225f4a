#include "core/conform.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "core/error.h"
#include "core/requirements.h"
#include "core/spelling.h"

namespace eigenpick {
namespace {

constexpr Index kAmbiguous = -1;

/// Where the `needed` columns of `wanted` stand in `present`.
Indices findColumns(const Schema& present, const Schema& wanted, const Indices& needed) {
  std::unordered_map<std::string, Index> positions;
  for (Index j = 0; j < std::ssize(present); ++j) {
    if (!positions.emplace(present[j].name, j).second) positions[present[j].name] = kAmbiguous;
  }
  Indices columns;
  std::vector<std::string> missing;
  for (const Index j : needed) {
    const auto found = positions.find(wanted[j].name);
    if (found == positions.end()) {
      missing.push_back(wanted[j].name);
    } else if (found->second == kAmbiguous) {
      failAmbiguous(wanted[j].name);
    } else {
      columns.push_back(found->second);
    }
  }
  if (missing.empty()) return columns;
  fail(ErrorCode::InvalidData, "missing-columns", "The data lacks {count} of the model's columns: {columns}.",
       {{"count", missing.size()}, {"columns", listed(missing)}});
}

/// Appends to `known` the items that have no place in it, and returns the places of all.
template <class Item>
Indices merge(std::vector<Item>& known, const std::vector<Item>& items, Indices places) {
  for (Index i = 0; i < std::ssize(items); ++i) {
    if (places[i] >= 0) continue;
    places[i] = std::ssize(known);
    known.push_back(items[i]);
  }
  return places;
}

std::vector<std::string> spellings(const std::vector<Label>& classes) {
  std::vector<std::string> names(classes.size());
  std::ranges::transform(classes, names.begin(), toString);
  return names;
}

void conformColumn(Dataset& data, Index column, Feature wanted) {
  Feature& present = data.schema[column];
  // A column with no value at all, as in a short file, could be of either kind.
  if (present.isCategory() != wanted.isCategory() && !data.x.col(column).array().isNaN().all()) {
    if (wanted.isCategory()) {
      fail(ErrorCode::InvalidData, "expected-category", "The model takes \"{column}\" as a category, not as numbers.",
           {{"column", wanted.name}});
    }
    fail(ErrorCode::InvalidData, "expected-quantity", "The model takes \"{column}\" as numbers, not as a category.",
         {{"column", wanted.name}});
  }
  if (present.isCategory() && wanted.isCategory()) {
    const Indices places = merge(wanted.levels, present.levels, matchSpellings(present.levels, wanted.levels));
    for (double& cell : data.x.col(column)) {
      if (!std::isnan(cell)) cell = places[static_cast<Index>(cell)];
    }
  }
  present = std::move(wanted);
}

}  // namespace

Dataset conform(Dataset data, const Schema& schema) {
  return conform(std::move(data), schema, firstIndices(std::ssize(schema)));
}

Dataset conform(Dataset data, const Schema& schema, const Indices& needed) {
  if (data.schema.empty()) {
    if (data.columns() != std::ssize(schema)) {
      fail(ErrorCode::InvalidData, "wrong-column-count",
           "The model takes {expected} columns, and the data has {columns}.",
           {{"expected", schema.size()}, {"columns", data.columns()}});
    }
    data.schema = schema;
  }
  requireSound(data);
  if (data.schema == schema) return data;
  data = data.takeColumns(findColumns(data.schema, schema, needed));
  for (Index k = 0; k < data.columns(); ++k) conformColumn(data, k, schema[needed[k]]);
  if (needed.size() == schema.size()) return data;

  requireMemory(static_cast<double>(data.rows()) * schema.size());
  Dataset whole = data.withFeatures(RowMatrix::Constant(data.rows(), std::ssize(schema), kMissing), schema);
  for (Index k = 0; k < data.columns(); ++k) {
    whole.x.col(needed[k]) = data.x.col(k);
    whole.schema[needed[k]] = data.schema[k];
  }
  return whole;
}

void conformClasses(Dataset& data, const std::vector<Label>& classes) {
  std::vector<Label> merged = classes;
  const Indices places = merge(merged, data.classes, matchSpellings(spellings(data.classes), spellings(classes)));
  for (Index& label : data.labels) {
    if (label != kUnlabelled) label = places[label];
  }
  data.classes = std::move(merged);
}

void requireIntact(bool intact) {
  if (!intact)
    fail(ErrorCode::UnsupportedModel, "damaged-model", "The model is damaged: its parts do not fit together.");
}

Dataset keepFeatures(const Dataset& data, const Indices& features) {
  for (const Index j : features) requireIntact(j >= 0 && j < data.columns());
  return data.takeColumns(features);
}

}  // namespace eigenpick
