#include "core/dataset.h"

#include <algorithm>

#include "core/error.h"

namespace eigenpick {
namespace {

template <class Items>
Items take(const Items& items, const Indices& positions) {
  if (std::ssize(items) == 0) return {};
  Items taken(positions.size());
  for (Index i = 0; i < std::ssize(positions); ++i) taken[i] = items[positions[i]];
  return taken;
}

Index resolveColumn(const char* option, const ColumnRef& column, const Schema& schema) {
  if (const auto* index = std::get_if<Index>(&column)) {
    requireRange(option, *index, 0, std::ssize(schema) - 1);
    return *index;
  }
  const auto& name = std::get<std::string>(column);
  const auto found = std::ranges::find(schema, name, &Feature::name);
  if (found == schema.end()) {
    fail(ErrorCode::InvalidOption, "unknown-column",
         "\"{option}\" names the column \"{column}\", which the data lacks.", {{"option", option}, {"column", name}});
  }
  if (std::ranges::find(found + 1, schema.end(), name, &Feature::name) != schema.end()) failAmbiguous(name);
  return found - schema.begin();
}

}  // namespace

std::string featureName(const Schema& schema, Index column) {
  return schema.empty() ? "x" + std::to_string(column + 1) : schema[column].name;
}

Schema Dataset::fullSchema() const { return schema.empty() ? numberedSchema("x", columns()) : schema; }

Dataset Dataset::takeRows(const Indices& rows) const {
  RowMatrix taken(rows.size(), columns());
  for (Index i = 0; i < taken.rows(); ++i) std::copy_n(x.row(rows[i]).data(), columns(), taken.row(i).data());
  Origin from{isPart() ? take(origin.rows, rows) : rows, origin.option};
  return {std::move(taken), take(labels, rows), classes, take(target, rows), take(groups, rows),
          schema,           std::move(from)};
}

Dataset Dataset::takeColumns(const Indices& columns) const {
  RowMatrix taken(rows(), columns.size());
  for (Index i = 0; i < rows(); ++i) {
    for (Index j = 0; j < taken.cols(); ++j) taken(i, j) = x(i, columns[j]);
  }
  Schema kept;
  for (const Index j : columns) kept.push_back(schema.empty() ? Feature{name(j)} : schema[j]);
  return withFeatures(std::move(taken), std::move(kept));
}

Dataset Dataset::withFeatures(RowMatrix features, Schema featureSchema) const {
  return {std::move(features), labels, classes, target, groups, std::move(featureSchema), origin};
}

Error Dataset::error(ErrorCode code, Notice notice) const {
  if (origin.option) {
    notice.message = origin.option + (": " + notice.message);
    notice.values.emplace_back("file", origin.option);
  }
  return {code, std::move(notice)};
}

void failAmbiguous(const std::string& column) {
  fail(ErrorCode::InvalidData, "ambiguous-column", "Several columns are named \"{column}\". Give each its own name.",
       {{"column", column}});
}

Schema schemaNamed(const std::vector<std::string>& names) {
  Schema schema(names.size());
  for (std::size_t j = 0; j < names.size(); ++j) schema[j].name = names[j];
  return schema;
}

Schema numberedSchema(const std::string& prefix, Index count) {
  Schema schema(count);
  for (Index j = 0; j < count; ++j) schema[j].name = prefix + std::to_string(j + 1);
  return schema;
}

std::vector<std::string> namesOf(const Schema& schema) {
  std::vector<std::string> names;
  names.reserve(schema.size());
  for (const Feature& feature : schema) names.push_back(feature.name);
  return names;
}

std::string toString(const Label& label) {
  if (const auto* text = std::get_if<std::string>(&label)) return *text;
  return formatNumber(std::get<double>(label));
}

Indices resolveColumns(const char* option, const std::vector<ColumnRef>& columns, const Schema& schema) {
  Indices indices;
  std::vector<bool> seen(schema.size());
  for (const ColumnRef& column : columns) {
    const Index index = resolveColumn(option, column, schema);
    if (seen[index]) {
      fail(ErrorCode::InvalidOption, "repeated-column", "\"{option}\" lists the column \"{column}\" twice.",
           {{"option", option}, {"column", schema[index].name}});
    }
    seen[index] = true;
    indices.push_back(index);
  }
  return indices;
}

}  // namespace eigenpick
