// Gathers the warnings of many steps and folds.
#pragma once

#include "core/error.h"

namespace eigenpick {

/// Appends those that say something new. Two that differ only in their numbers or their cause say the same.
void addNew(Warnings& warnings, const Warnings& more);

}  // namespace eigenpick
