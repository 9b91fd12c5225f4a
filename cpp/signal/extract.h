// Features of response curves: a row per recording, and a group of columns per sensor.
#pragma once

#include "core/dataset.h"
#include "signal/recordings.h"

namespace eigenpick {

struct Extraction {
  RowMatrix x;
  Schema schema;
  /// Gives the same columns for new recordings.
  Recipe recipe;
  Warnings warnings;
  EIGENPICK_REPORTS(x, schema, recipe, warnings)
};

Extraction extract(const Recordings& recordings, Recipe recipe);

}  // namespace eigenpick
