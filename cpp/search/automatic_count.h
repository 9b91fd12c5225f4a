// Chooses among the sizes that a search reached.
#pragma once

#include "search/plan.h"
#include "search/selection.h"

namespace eigenpick {

/// The size to return without validating any.
Index leadingSize(const SearchPlan& plan, const Observer& observer);

/// The smallest size at which lda, or least squares, cross-validates within one standard error of the best. Under a
/// time limit it uses as many rows as the time left allows.
Index validateSizes(SearchPlan& plan, const Observer& observer, std::vector<SizeScore>& scores);

}  // namespace eigenpick
