// Matches the levels or classes of new data to those that a model knows.
#pragma once

#include <string>
#include <vector>

#include "core/matrix.h"

namespace eigenpick {

/// Where each of `given` stands in `known`, or −1. A name with no exact match may match the one known name that differs
/// only in the case or width of its Latin letters and digits, or in outer spaces. So may 0.5 match 0.50, unless either
/// list tells such spellings apart, as 1.1 beside 1.10.
Indices matchSpellings(const std::vector<std::string>& given, const std::vector<std::string>& known);

}  // namespace eigenpick
