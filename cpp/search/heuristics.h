// Seeded searches among the subsets of the wanted size. They offer what they see to the observer.
#pragma once

#include "search/contract.h"

namespace eigenpick::search {

enum class Start { Forward, Random };
constexpr auto enumNames(Start /*unused*/) { return std::array{"forward", "random"}; }

struct Heuristic {
  /// Begin at forward search's subset, which can then only be bettered, or at a random one.
  Start start = Start::Forward;
  EIGENPICK_FIELDS(start)
};

/// Takes a random feature out and draws its successor with probability ∝ exp(score / T), while T falls.
struct Annealing : Heuristic {
  static constexpr const char* name = "annealing";
  static constexpr SearchTraits traits{.kind = SearchKind::Heuristic, .bounds = false};
  /// Each takes one feature out and draws its successor from all the others.
  Index iterations = 1000;
  EIGENPICK_FIELDS(iterations, start)

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  void check() const;
};

/// Makes the best swap, even a worsening one, that undoes no recent swap or else sets a record.
struct Tabu : Heuristic {
  static constexpr const char* name = "tabu";
  static constexpr SearchTraits traits{.kind = SearchKind::Heuristic, .bounds = false};
  /// Each tries every swap of one feature for another.
  Index iterations = 100;
  /// For how many moves a dropped feature stays out.
  Index tenure = 7;
  EIGENPICK_FIELDS(iterations, tenure, start)

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  void check() const;
};

/// Breeds subsets by tournament, crossover and mutation, and keeps the best of each generation.
struct Genetic : Heuristic {
  static constexpr const char* name = "genetic";
  static constexpr SearchTraits traits{.kind = SearchKind::Heuristic, .bounds = false};
  Index population = 60;
  Index generations = 100;
  /// The chance that a child has one feature swapped.
  double mutation = 0.5;
  EIGENPICK_FIELDS(population, generations, mutation, start)

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  void check() const;
};

}  // namespace eigenpick::search
