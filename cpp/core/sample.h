// Some of a table's rows, for work that must keep to a time.
#pragma once

#include "core/dataset.h"

namespace eigenpick {

/// About `count` rows at random, ascending. Each class gives its share, and a few rows at least.
Indices sampleRows(const Dataset& data, double count, Index seed);

}  // namespace eigenpick
