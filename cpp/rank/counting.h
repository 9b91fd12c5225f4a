// Entropies and tests on tables of counts. Only the occupied cells of a table are visited, so two columns with
// thousands of levels cost no more than their rows.
#pragma once

#include "rank/sorted_column.h"

namespace eigenpick::ranking {

/// A column as levels 0, 1, …, none of them empty.
struct Discrete {
  explicit Discrete(const Groups& groups);

  Index levels() const { return std::ssize(sizes); }

  Indices codes;
  Indices sizes;
  /// In nats.
  double entropy = 0;
};

/// Independent columns score exactly 0, and so tie, whatever the rounding.
inline double zeroIfRounding(double value) { return value > 1e-13 ? value : 0; }

/// c ln c for c up to `last`. The entropy of counts c_i that sum to n is (n ln n − Σ c_i ln c_i) / n.
std::vector<double> xLogXTable(Index last);

/// A discrete column with its rows listed by level, ready to be crossed with many others.
struct Grouped : Groups {
  explicit Grouped(const Discrete& column);

  double entropy;
};

class CrossTable {
 public:
  explicit CrossTable(Index rows) : xLogX_(xLogXTable(rows)), counts_(rows) {}

  /// In nats.
  double mutualInformation(const Grouped& first, const Discrete& second);
  /// 2 I / (H₁ + H₂), from 0 to 1.
  double symmetricUncertainty(const Grouped& first, const Discrete& second);
  /// Σ (observed − expected)² / expected
  double chiSquared(const Grouped& first, const Discrete& second);

 private:
  template <class Visit>
  void forEachCell(const Grouped& first, const Discrete& second, Visit visit);

  std::vector<double> xLogX_;
  /// All zero between calls.
  Indices counts_;
};

}  // namespace eigenpick::ranking
