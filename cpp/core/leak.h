// The warning that a column gives the class away.
#pragma once

#include "core/error.h"

namespace eigenpick {

inline Notice leakNotice(std::string_view column) {
  return notice("leak", "\"{column}\" separates classes with no spread inside them. It may be a copy of the label.",
                {{"column", column}});
}

}  // namespace eigenpick
