// Keeps every class in the training rows of every fold, where the groups allow.
#pragma once

#include "core/random.h"

namespace eigenpick {

/// Moves groups between folds so that no class of several groups lies in one fold. `classesOfGroup` has the class of
/// each of a group's rows, and `sizes` the rows in each fold. Returns each group's fold.
Indices spreadClasses(const std::vector<Indices>& classesOfGroup, Index classCount, Indices foldOfGroup, Vector sizes,
                      Random& random);

}  // namespace eigenpick
