// The votes of a row's k nearest neighbours, on some columns and at once on many variants of them.
//
// Squared distances add over columns. So one search of a tree on the shared columns serves every variant that adds or
// removes one more: each row that it meets updates the k least distances of eight variants at a time. A second pass
// counts, by class, the rows inside the k-th distance and those that tie with it, which share the places left.
#pragma once

#include "classify/neighbour_tree.h"

namespace eigenpick {

class NeighbourVotes {
 public:
  struct Training {
    const RowMatrix& x;
    const Indices& labels;
    Index classCount;
    Index k;
    /// Each row's fold, or empty.
    const Indices& folds;
  };

  /// With sign 1 each candidate is added to the columns, and with −1 removed. With none, the columns are the one
  /// variant.
  NeighbourVotes(const Training& training, Indices columns, Indices candidates = {}, int sign = 1);

  /// A row of votes by class for each variant, from the rows outside `fold`. `query` is a whole row of the table.
  const RowMatrix& count(const double* query, Index fold);

 private:
  static constexpr Index kPacks = 4;
  static constexpr Index kLanes = 2 * kPacks;
  using Lanes = std::array<Pack, kPacks>;

  struct Met {
    Index row;
    double whole;
    double least;
  };

  Lanes distances(const Met& met, Index block) const;
  double distanceWithout(const Met& met, Index variant) const;
  /// Updates the k least distances of a block from the rows met since `first`, and returns its radius.
  double narrow(Index block, Index first);
  void tally(Index block);

  Training training_;
  Indices columns_;
  Indices candidates_;
  int sign_;
  Index blocks_;
  NeighbourTree tree_;
  /// The candidates' values, by row and block.
  std::vector<Lanes> values_;

  const double* query_ = nullptr;
  Packs point_;
  std::vector<Lanes> queryValues_;
  std::vector<Met> met_;
  Index metCount_ = 0;
  /// For each block, its k least distances in ascending order, and a radius that holds all ties with the k-th.
  std::vector<Lanes> nearest_;
  std::vector<double> radii_;
  std::vector<std::array<Mask, 2 * kPacks>> counts_;
  RowMatrix votes_;
};

}  // namespace eigenpick
