// Seeded searches among the subsets of the wanted size. They offer what they see to the observer.
#pragma once

#include "search/observer.h"

namespace eigenpick {

/// Offers the individually best features, so that a stop finds a subset of the right size, and then forward search's
/// subset, which it returns.
Indices startForward(Observer& observer);

/// Takes a random feature out and draws its successor with probability ∝ exp(score / T), while T falls.
void searchByAnnealing(Observer& observer, const search::Annealing& options);

/// Makes the best swap, even a worsening one, that undoes no recent swap or else sets a record.
void searchByTabu(Observer& observer, const search::Tabu& options);

/// Breeds subsets by tournament, crossover and mutation, and keeps the best of each generation.
void searchGenetically(Observer& observer, const search::Genetic& options);

}  // namespace eigenpick
