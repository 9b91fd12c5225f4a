// The wrapper criterion: the share of held-out rows that a classifier gets right.
#pragma once

#include <memory>

#include "core/error.h"
#include "criterion/accuracy_options.h"
#include "criterion/criterion.h"

namespace eigenpick {

/// The criterion keeps its own copy of the data.
std::unique_ptr<Criterion> makeAccuracy(const Dataset& data, const criterion::Accuracy& options, Warnings& warnings);

}  // namespace eigenpick
