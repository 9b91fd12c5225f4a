// Turns what an observer saw, in units and a criterion's own scores, into a Selection of columns.
#pragma once

#include "search/plan.h"
#include "search/selection.h"

namespace eigenpick {

/// The best subsets of one size, as they stand after a stop.
Selection summarise(const SearchPlan& plan, const Observer& observer, Index size);

/// Adds the path and the trace.
void addHistory(const SearchPlan& plan, const Observer& observer, Selection& selection);

}  // namespace eigenpick
