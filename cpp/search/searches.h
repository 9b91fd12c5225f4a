// The table of searches.
#pragma once

#include "search/exact.h"
#include "search/heuristics.h"
#include "search/sequential.h"

namespace eigenpick {

template <IsSearch... Methods>
using SearchTable = std::variant<Methods...>;

using SearchMethod = SearchTable<search::FloatingForward, search::FloatingBackward, search::Individual, search::Forward,
                                 search::Backward, search::PlusLMinusR, search::Exhaustive, search::BranchAndBound,
                                 search::Annealing, search::Tabu, search::Genetic>;

}  // namespace eigenpick
