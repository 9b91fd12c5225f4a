// How rows are held out.
#pragma once

#include <array>
#include <memory>
#include <variant>

#include "core/dataset.h"

namespace eigenpick {

enum class LeaveOut { One };
constexpr auto enumNames(LeaveOut /*unused*/) { return std::array{"leave-one-out"}; }

/// A number of stratified folds, `"leave-one-out"` (one group out, where there are groups), or each row's fold.
/// No fold splits a group.
using Folds = std::variant<Index, LeaveOut, Indices>;

/// A tuning or test set, or null. Copies of the options share it, and results do not echo it.
using SeparateSet = std::shared_ptr<const Dataset>;

}  // namespace eigenpick
