#include "rank/mic.h"

#include <algorithm>
#include <cmath>

#include "rank/counting.h"

namespace eigenpick::ranking {
namespace {

/// Joins consecutive blocks into at most `parts` of about equal size. Blocks and parts are given by their starts, and
/// then the total. A part closes when the next block would bring it no nearer to its share of what is left.
Indices equipartition(const Indices& blocks, Index parts) {
  const Index total = blocks.back();
  Indices starts{0};
  double share = static_cast<double>(total) / parts;
  for (Index b = 1; b + 1 < std::ssize(blocks); ++b) {
    if (std::abs(blocks[b + 1] - starts.back() - share) < std::abs(blocks[b] - starts.back() - share)) continue;
    share = static_cast<double>(total - blocks[b]) / (parts - std::ssize(starts));
    starts.push_back(blocks[b]);
  }
  starts.push_back(total);
  return starts;
}

/// No best cut falls between points of one grid row, so consecutive runs that lie wholly in the same row form a clump.
Indices clumpsOf(const SortedColumn& x, const Indices& gridRows) {
  constexpr Index kMixed = -1;
  Indices starts(x.count() + 1);
  Index clumps = 0;
  Index previous = kMixed;
  for (Index run = 0; run < x.count(); ++run) {
    Index row = gridRows[x.starts[run]];
    for (Index i = x.starts[run] + 1; i < x.starts[run + 1]; ++i) row = gridRows[i] == row ? row : kMixed;
    starts[clumps] = x.starts[run];
    clumps += row == kMixed || row != previous ? 1 : 0;
    previous = row;
  }
  starts[clumps] = x.total();
  starts.resize(clumps + 1);
  return starts;
}

class GridSearch {
 public:
  GridSearch(Index points, const Mic& options)
      : cells_(std::max(std::pow(points, options.alpha), 4.0)), cutsPerColumn_(options.c), xLogX_(xLogXTable(points)) {}

  /// The best grid whose rows are these groups.
  double withRows(const SortedColumn& x, const Groups& rows) {
    return bestColumns(x, inOrderOf(x, rows.codes()), rows.count(), rows.count());
  }

  /// The best grid whose rows are equal counts of y.
  double withEqualRows(const SortedColumn& x, const SortedColumn& y) {
    Indices places(y.total());
    for (Index i = 0; i < y.total(); ++i) places[y.rows[i]] = i;
    places = inOrderOf(x, places);
    Indices rowAtPlace(y.total());
    double best = 0;
    for (Index wanted = 2; wanted <= cells_ / 2 && best < 1; ++wanted) {
      const Indices starts = equipartition(y.starts, wanted);
      const Index rows = std::ssize(starts) - 1;
      for (Index r = 0; r < rows; ++r) std::fill(rowAtPlace.data() + starts[r], rowAtPlace.data() + starts[r + 1], r);
      best = std::max(best, bestColumns(x, gather(rowAtPlace, places), rows, wanted));
    }
    return best;
  }

 private:
  static Indices gather(const Indices& items, const Indices& positions) {
    Indices gathered(positions.size());
    for (Index i = 0; i < std::ssize(positions); ++i) gathered[i] = items[positions[i]];
    return gathered;
  }
  static Indices inOrderOf(const SortedColumn& x, const Indices& byPoint) { return gather(byPoint, x.rows); }

  /// `gridRows` holds each point's row in the order of x. Ties may leave fewer `rows` than were `wanted`.
  double bestColumns(const SortedColumn& x, const Indices& gridRows, Index rows, Index wanted) {
    const Index allowed = std::max<Index>(static_cast<Index>(cells_ / wanted), 2);
    Indices clumps = clumpsOf(x, gridRows);
    const double mostClumps = std::max(std::floor(cutsPerColumn_ * allowed), 1.0);
    if (std::ssize(clumps) - 1 > mostClumps) clumps = equipartition(clumps, static_cast<Index>(mostClumps));
    const Index last = std::ssize(clumps) - 1;
    const Index columns = std::min(allowed, last);
    if (columns < 2 || rows < 2) return 0;
    requireMemory((last + 1.0) * (columns + rows));

    // Entry (t, r) counts the points of row r in the first t clumps.
    before_.assign((last + 1) * (rows + rows % 2), 0);
    for (Index t = 1; t <= last; ++t) {
      for (Index i = clumps[t - 1]; i < clumps[t]; ++i) ++before_[gridRows[i] * (last + 1) + t];
    }
    for (auto row = before_.begin(); row != before_.end(); row += last + 1) std::partial_sum(row, row + last + 1, row);

    optimise(clumps, rows, columns);
    double best = 0;
    for (Index l = 1; l < columns; ++l) {
      const double information = (value_(last, l) - value_(last, 0)) / x.total();
      best = std::max(best, information / std::log(std::min(l + 1, rows)));
    }
    return best;
  }

  /// Sets value_(t, l) to the greatest −n H(row | column) over the first t clumps in up to l + 1 columns.
  void optimise(const Indices& clumps, Index rows, Index columns) {
    const Index last = std::ssize(clumps) - 1;
    value_.setZero(last + 1, columns);
    gain_.resize(last);
    Indices firstStart(columns);
    for (Index t = 1; t <= last; ++t) {
      // The grid with the most columns is needed only whole.
      const Index levels = t == last ? columns : columns - 1;
      computeGains(clumps, rows, t, levels > 1 ? t : 1);
      value_(t, 0) = gain_[0];
      for (Index l = 1; l < levels; ++l) {
        const auto fewer = value_.col(l - 1);
        Index& s = firstStart[l];
        value_(t, l) = (fewer.segment(s, t - s) + gain_.segment(s, t - s)).maxCoeff();
        // Splitting a column never loses, so a start that does no better than starting at t never will.
        while (s < t && fewer[s] + gain_[s] <= fewer[t]) ++s;
      }
    }
  }

  /// Sets gain_[s] to Σ c ln c − m ln m for one column of m points, from clump s up to t, for the first `starts` of s.
  void computeGains(const Indices& clumps, Index rows, Index t, Index starts) {
    double* gain = gain_.data();
    const double* xLogX = xLogX_.data();
    const Index end = clumps[t];
    for (Index s = 0; s < starts; ++s) gain[s] = -xLogX[end - clumps[s]];
    // Two rows at a time halve the stores. A last odd row is paired with counts that are all 0.
    for (Index r = 0; r < rows; r += 2) {
      const Index* first = &before_[r * clumps.size()];
      const Index* second = first + clumps.size();
      const Index firstEnd = first[t];
      const Index secondEnd = second[t];
      for (Index s = 0; s < starts; ++s) gain[s] += xLogX[firstEnd - first[s]] + xLogX[secondEnd - second[s]];
    }
  }

  double cells_;
  double cutsPerColumn_;
  std::vector<double> xLogX_;
  Indices before_;
  Matrix value_;
  Vector gain_;
};

}  // namespace

Scores Mic::score(const Request& request) const {
  const Supervised problem = request.supervised();
  requireRange("alpha", alpha, 0.01, 1);
  requireRange("c", c, 1, kInfinity);
  const Dataset& data = problem.data();
  const SortedColumn y(problem.outcome);
  const bool yIsUnordered = problem.hasClasses && y.count() > 2;
  GridSearch search(data.rows(), *this);

  const auto coefficient = [&](Index j) {
    const SortedColumn x(data.x.col(j));
    if (x.count() == 1) return 0.0;
    const bool xIsUnordered = data.isCategory(j) && x.count() > 2;
    if (xIsUnordered && yIsUnordered) {
      const double information = CrossTable(data.rows()).mutualInformation(Grouped(Discrete(x)), Discrete(y));
      return information / std::log(std::min(x.count(), y.count()));
    }
    if (xIsUnordered) return search.withRows(y, x);
    if (yIsUnordered) return search.withRows(x, y);
    return std::max(search.withEqualRows(x, y), search.withEqualRows(y, x));
  };
  Vector values(data.columns());
  for (Index j = 0; j < values.size(); ++j) values[j] = std::min(zeroIfRounding(coefficient(j)), 1.0);
  return {std::move(values)};
}

}  // namespace eigenpick::ranking
