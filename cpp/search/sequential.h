// Searches that add or remove one feature at a time. Each leaves its result as the observer's best subset of the
// wanted size, and passes through the other sizes on its way.
#pragma once

#include "search/observer.h"

namespace eigenpick {

/// With `everySize`, the shorter prefixes of the ranking are scored too.
void searchIndividually(Observer& observer, bool everySize);

/// Forward or backward. A decline changes the wanted size to the one reached.
void searchSequentially(Observer& observer, Action action, search::Stop stop);

void searchPlusLMinusR(Observer& observer, const search::PlusLMinusR& options);

/// Pudil's search: after each step, steps back for as long as that beats the best subset known at the size reached.
/// It runs kFloatingOvershoot steps past the wanted size, since a better subset is often found on the way back.
void searchFloating(Observer& observer, Action action);
inline constexpr Index kFloatingOvershoot = 2;

}  // namespace eigenpick
