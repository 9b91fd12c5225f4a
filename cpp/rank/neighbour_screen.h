// Narrows the search for nearest rows under the city-block distance, in 16-bit arithmetic.
//
// Each value is rounded to a whole number of steps, and |a − b| = a + b − 2 min(a, b) then costs two vector
// instructions for eight rows. The rounding of every row is known, so the rows that pass the screen always include
// the true neighbours and all that tie with them. Memory grows with the rows, never with their pairs.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/matrix.h"

namespace eigenpick::ranking {

class NeighbourScreen {
 public:
  /// How many rows are measured against all others in one pass.
  static constexpr Index kQueries = 4;

  /// The first columns of `x` are quantities, one for each entry of `scales`, which bring them to a range of 1. The
  /// rest are levels, which differ by 0 or 1. Neighbours are sought within sets of rows, given by their `starts`.
  NeighbourScreen(const RowMatrix& x, const Vector& scales, Indices starts);

  void measure(const std::array<Index, kQueries>& rows);

  /// The rows of a set that may be among the k nearest to the measured row `query`, from 0 to kQueries − 1.
  /// Valid until the next call.
  std::span<const Index> candidates(Index query, Index set, Index k);

 private:
  using Words = std::uint16_t __attribute__((vector_size(16)));

  /// Where the first column of a slot is in `panels_`, and in which lane.
  std::pair<Index, Index> locate(Index slot) const;
  void measurePanel(Index panel);
  /// A distance that at least k of `minima_` do not exceed.
  std::int32_t boundOnKth(Index k, std::int32_t precision) const;

  Index quantities_;
  Index columns_;
  /// How many columns add up in 16 bits, and into how many steps each is divided.
  Index chunk_;
  Index steps_;
  Indices starts_;
  /// Each set starts at a new panel, so a row's slot differs from its index.
  Indices firstSlots_;
  Indices slotOfRow_;
  /// Panels of 16 rows, stored column by column.
  std::vector<Words> panels_;
  /// Each slot's sum of rounded quantities.
  std::vector<std::int32_t> sums_;
  /// How far two screened distances can be out of their true order.
  std::int32_t slack_ = 0;

  std::vector<Words> queries_;
  /// For each query and slot, the distance less a constant of that query.
  std::vector<std::int32_t> distances_;
  std::vector<std::int32_t> minima_;
  Indices nearHands_;
  Indices candidates_;
};

}  // namespace eigenpick::ranking
