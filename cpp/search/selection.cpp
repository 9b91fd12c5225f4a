#include "search/selection.h"

#include "core/conform.h"

namespace eigenpick {

Dataset Selection::apply(const Dataset& data) const { return keepFeatures(data, features); }

}  // namespace eigenpick
