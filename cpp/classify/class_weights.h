// How much a row of each class counts in a fit.
#pragma once

#include "core/dataset.h"

namespace eigenpick {

enum class ClassWeight { None, Balanced };
constexpr auto enumNames(ClassWeight /*unused*/) { return std::array{"none", "balanced"}; }

/// One for each of `data.classes`. Balanced is rows / (classes present × class size), and 0 for a class with no row.
Vector classWeights(const Dataset& data, ClassWeight rule);

}  // namespace eigenpick
