#pragma once

#include "core/fields.h"

namespace eigenpick::criterion {

/// The wrapper: a classifier's accuracy on held-out rows.
struct Accuracy {
  static constexpr const char* name = "accuracy";
  bool standardize = true;
  EIGENPICK_FIELDS(standardize)
};

}  // namespace eigenpick::criterion
