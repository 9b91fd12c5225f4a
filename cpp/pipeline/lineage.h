// Follows columns through fitted steps, by the sources that each declares.
#pragma once

#include "core/step.h"

namespace eigenpick {

/// Forwards: the data's columns that are still there, up to the first step that mixes all that reach it.
class Lineage {
 public:
  explicit Lineage(Index columns) : ofColumn_(firstIndices(columns)) {}

  void follow(const Sources& sources);
  /// Ascending.
  Indices kept() const;

 private:
  Indices ofColumn_;
  bool isMixed_ = false;
};

/// Backwards: the inputs that the output of these steps depends on, ascending. The first takes `columns` of them.
Indices neededBy(const std::vector<Sources>& steps, Index columns);

}  // namespace eigenpick
