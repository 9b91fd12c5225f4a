// Shuffles of the labels or targets under which a validation's score has, for noise, the distribution of the true one.
// That makes a permutation test exact, and takes three things.
//
//   Replicates are not exchangeable one by one. Groups with one outcome trade it as wholes, and a group with several
//   shuffles them among its own rows.
//
//   Given folds cannot be stratified again, so they keep their outcomes in the same way: they are groups of groups.
//
//   Units that trade must be of one size, or a shuffle would change the sizes of the classes. Unequal ones are cut to
//   the same number of rows, for the true outcomes too, and those with fewer sit out.
#pragma once

#include <span>

#include "core/random.h"
#include "resample/folds.h"

namespace eigenpick {

class Shuffles {
 public:
  Shuffles(const Dataset& data, Response by, const Folds& folds, Index seed);

  /// The data, in which the rows that take no part are unlabelled: at first as it is, and then after each shuffle.
  const Dataset& rows() const { return rows_; }
  void shuffle();

  /// How many labelled rows take no part.
  Index trimmed() const { return trimmed_; }

 private:
  /// Lists of rows, each with one outcome.
  using Units = std::vector<Indices>;

  /// `levels` gives each row's fold and then its group, as far as there are any.
  void divide(const Indices& rows, std::span<const Indices* const> levels);
  void equalise(Units& units);

  const Dataset& data_;
  Response by_;
  Random random_;
  Dataset rows_;
  /// The units of a block trade among themselves.
  std::vector<Units> blocks_;
  Index trimmed_ = 0;
};

}  // namespace eigenpick
