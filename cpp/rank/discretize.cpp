#include "rank/discretize.h"

#include <algorithm>
#include <cmath>

#include "core/ties.h"

namespace eigenpick::ranking {
namespace {

constexpr Index kMostBins = 256;

/// A run goes to the bin that holds its middle. With no more values than bins, each has its own.
Groups equalCounts(const SortedColumn& sorted, Index bins) {
  if (sorted.count() <= bins) return {sorted.rows, sorted.starts};
  Indices starts;
  Index previous = -1;
  for (Index run = 0; run < sorted.count(); ++run) {
    const auto bin = static_cast<Index>((sorted.starts[run] + 0.5 * sorted.size(run)) * bins / sorted.total());
    if (bin != previous) starts.push_back(sorted.starts[run]);
    previous = bin;
  }
  starts.push_back(sorted.total());
  return {sorted.rows, std::move(starts)};
}

Groups outcomeGroups(const Supervised& problem, std::optional<Index> bins) {
  if (bins) requireRange("bins", *bins, 2, kMostBins);
  const Index rows = problem.data().rows();
  return equalCounts(SortedColumn(problem.outcome), problem.hasClasses ? rows : bins.value_or(defaultBins(rows)));
}

/// The classes on one side of a cut.
struct Side {
  Indices counts;
  Index rows = 0;
  Index classes = 0;
  /// Σ c ln c
  double sum = 0;

  void change(Index label, Index step, const std::vector<double>& xLogX) {
    Index& count = counts[label];
    sum += xLogX[count + step] - xLogX[count];
    classes += (count + step > 0 ? 1 : 0) - (count > 0 ? 1 : 0);
    count += step;
    rows += step;
  }
  /// The entropy of the class, times the rows.
  double cost(const std::vector<double>& xLogX) const { return classes > 1 ? xLogX[rows] - sum : 0; }
  /// The entropy, times the classes present.
  double codeBook(const std::vector<double>& xLogX) const { return classes * cost(xLogX) / rows; }
};

}  // namespace

Index defaultBins(Index rows) { return std::clamp<Index>(static_cast<Index>(std::sqrt(rows / 5.0)), 3, 10); }

Discretizer::Discretizer(const Supervised& problem, std::optional<Index> bins)
    : classes(outcomeGroups(problem, bins)), data_(problem.data()), bins_(bins), xLogX_(xLogXTable(data_.rows())) {}

Discrete Discretizer::column(Index column) const {
  const SortedColumn sorted(data_.x.col(column));
  if (data_.isCategory(column)) return Discrete(sorted);
  return Discrete(bins_ ? equalCounts(sorted, *bins_) : byDescriptionLength(sorted));
}

Groups Discretizer::byDescriptionLength(const SortedColumn& sorted) const {
  Groups intervals{sorted.rows, {0}};
  Index begin = 0;
  for (Indices ends{sorted.count()}; !ends.empty();) {
    if (const auto cut = worthwhileCut(sorted, begin, ends.back())) {
      ends.push_back(*cut);
    } else {
      begin = ends.back();
      ends.pop_back();
      intervals.starts.push_back(sorted.starts[begin]);
    }
  }
  return intervals;
}

std::optional<Index> Discretizer::worthwhileCut(const SortedColumn& sorted, Index begin, Index end) const {
  Side left{Indices(classes.levels())};
  Side right = left;
  for (Index i = sorted.starts[begin]; i < sorted.starts[end]; ++i)
    right.change(classes.codes[sorted.rows[i]], 1, xLogX_);
  const double whole = right.cost(xLogX_);
  const double present = right.classes;
  // ln(n − 1) names the cut, and ln(3^classes − 2) says on which sides each class is.
  const double fixedPrice = std::log(right.rows - 1) + present * std::log(3.0) +
                            std::log1p(-2 * std::pow(3.0, -present)) - right.codeBook(xLogX_);

  std::optional<Index> best;
  double bestGain = 0;
  double price = 0;
  for (Index run = begin + 1; run < end; ++run) {
    for (Index i = sorted.starts[run - 1]; i < sorted.starts[run]; ++i) {
      const Index label = classes.codes[sorted.rows[i]];
      left.change(label, 1, xLogX_);
      right.change(label, -1, xLogX_);
    }
    const double gain = whole - left.cost(xLogX_) - right.cost(xLogX_);
    if (!exceeds(gain, bestGain)) continue;
    best = run;
    bestGain = gain;
    price = fixedPrice + left.codeBook(xLogX_) + right.codeBook(xLogX_);
  }
  return bestGain > price ? best : std::nullopt;
}

}  // namespace eigenpick::ranking
