// The result of a subset search.
#pragma once

#include "search/searches.h"

namespace eigenpick {

struct Selection {
  static constexpr const char* kind = "select";
  Schema schema;
  /// Ascending.
  Indices features;
  std::vector<std::string> outputNames;
  EIGENPICK_FIELDS(schema, features, outputNames)

  double score = 0;
  SelectOptions options;
  Warnings warnings;
  EIGENPICK_REPORTS(score, options, warnings)

  Dataset apply(const Dataset& data) const;
};

Selection select(const Input& input, const SelectOptions& options = {});

}  // namespace eigenpick
