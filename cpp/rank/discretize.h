// Cuts quantities into intervals. Equal values always stay together, and categories keep their levels.
#pragma once

#include "rank/counting.h"
#include "rank/scores.h"

namespace eigenpick::ranking {

/// ⌊√(rows / 5)⌋ from 3 to 10: a table of bins by bins then expects about five rows in a cell, and two bins would
/// leave many features tied.
Index defaultBins(Index rows);

class Discretizer {
 public:
  /// With `bins`, intervals hold equal counts. Without, they are Fayyad and Irani's: the cut that tells most about
  /// the class is made, then again on each side, for as long as it saves more than its description costs.
  /// A target is cut into equal counts, which then serve as classes.
  Discretizer(const Supervised& problem, std::optional<Index> bins);

  Discrete column(Index column) const;

  const Discrete classes;

 private:
  Groups byDescriptionLength(const SortedColumn& sorted) const;
  /// The run at which to cut the runs from `begin` up to `end`, if any.
  std::optional<Index> worthwhileCut(const SortedColumn& sorted, Index begin, Index end) const;

  const Dataset& data_;
  std::optional<Index> bins_;
  std::vector<double> xLogX_;
};

}  // namespace eigenpick::ranking
