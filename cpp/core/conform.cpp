#include "core/conform.h"

#include <cmath>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/error.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

using Positions = std::unordered_map<std::string, Index>;
constexpr Index kAmbiguous = -1;

Indices findColumns(const Schema& present, const Schema& wanted) {
  Positions positions;
  for (Index j = 0; j < std::ssize(present); ++j) {
    if (!positions.emplace(present[j].name, j).second) positions[present[j].name] = kAmbiguous;
  }
  constexpr Index kListed = 10;
  Indices columns;
  std::string listed;
  Index missing = 0;
  for (const Feature& feature : wanted) {
    const auto found = positions.find(feature.name);
    if (found == positions.end()) {
      if (++missing <= kListed) listed += (missing > 1 ? ", \"" : "\"") + feature.name + "\"";
    } else if (found->second == kAmbiguous) {
      fail(ErrorCode::InvalidData, "ambiguous-column",
           "Several columns are named \"{column}\". Give each its own name.", {{"column", feature.name}});
    } else {
      columns.push_back(found->second);
    }
  }
  if (missing == 0) return columns;
  fail(ErrorCode::InvalidData, "missing-columns", "The data lacks {count} of the model's columns: {columns}.",
       {{"count", missing}, {"columns", missing > kListed ? listed + ", …" : listed}});
}

/// Where each of `items` stands in `known`, which gains those it lacks.
template <class Item, class Key>
Indices merge(std::vector<Item>& known, const std::vector<Item>& items, Key key) {
  Positions positions;
  for (Index i = 0; i < std::ssize(known); ++i) positions.emplace(key(known[i]), i);
  Indices places;
  for (const Item& item : items) {
    const auto [entry, isNew] = positions.emplace(key(item), std::ssize(known));
    if (isNew) known.push_back(item);
    places.push_back(entry->second);
  }
  return places;
}

/// A decimal fraction without its final zeros; other text as it is.
std::string withoutPadding(std::string text) {
  if (text.find('.') == std::string::npos || text.find_first_not_of("-.0123456789") != std::string::npos) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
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
    const Indices places = merge(wanted.levels, present.levels, [](const std::string& level) { return level; });
    for (double& cell : data.x.col(column)) {
      if (!std::isnan(cell)) cell = places[static_cast<Index>(cell)];
    }
  }
  present = std::move(wanted);
}

}  // namespace

Dataset conform(Dataset data, const Schema& schema) {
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
  data = data.takeColumns(findColumns(data.schema, schema));
  for (Index j = 0; j < data.columns(); ++j) conformColumn(data, j, schema[j]);
  return data;
}

void conformClasses(Dataset& data, const std::vector<Label>& classes) {
  std::vector<Label> merged = classes;
  // One file's 0.50 is another's 0.5, unless that spelling names a class of its own, as 1.1 does beside 1.10.
  Positions spellings;
  for (Index i = 0; i < std::ssize(classes); ++i) spellings.emplace(withoutPadding(toString(classes[i])), i);
  for (const auto* own : {&classes, &std::as_const(data.classes)}) {
    Positions seen;
    for (const Label& label : *own) {
      if (const auto key = withoutPadding(toString(label)); !seen.emplace(key, 0).second) spellings.erase(key);
    }
  }
  const Indices places = merge(merged, data.classes, [&](const Label& label) {
    const auto known = spellings.find(withoutPadding(toString(label)));
    return toString(known == spellings.end() ? label : classes[known->second]);
  });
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
