#include "rank/relieff.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/neighbours.h"
#include "rank/neighbour_screen.h"
#include "rank/sorted_column.h"

namespace eigenpick::ranking {
namespace {

/// The rows in an order that puts equal ones together, whatever order they came in.
Indices byContent(const RowMatrix& x, const Vector& outcome) {
  Vector hashes(x.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    std::uint64_t hash = 0;
    const auto mix = [&](double value) {
      hash = (hash ^ std::bit_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32;
    };
    mix(outcome[i]);
    for (const double value : x.row(i)) mix(value);
    hashes[i] = static_cast<double>(hash >> 12);
  }
  return SortedColumn(hashes).rows;
}

/// The distinct rows, set by set, on the columns that vary. A set is a class, or with a target all rows.
struct Points {
  explicit Points(const Supervised& problem);

  /// The differences between two points, column by column.
  auto differences(Index a, Index b) const {
    return ((x.row(a) - x.row(b)).transpose().array().abs() * scales.array()).min(1.0);
  }

  /// The table's columns that `x` holds: the quantities, then the categories.
  Indices columns;
  Index quantities = 0;
  /// Divided by powers of two, which is exact: equal gaps stay equal.
  RowMatrix x;
  Vector scales;
  std::vector<double> outcomes;
  /// How many rows each point stands for, and each row's point.
  Indices copies;
  Indices pointOfRow;
  /// Where each set starts, and how many rows it has.
  Indices starts{0};
  Indices setRows;
};

Points::Points(const Supervised& problem) : pointOfRow(problem.data().rows()) {
  const Dataset& data = problem.data();
  const Ranges ranges(data.x);
  for (const bool categories : {false, true}) {
    quantities = std::ssize(columns);
    for (Index j = 0; j < data.columns(); ++j) {
      if (ranges.width[j] > 0 && data.isCategory(j) == categories) columns.push_back(j);
    }
  }
  scales.setOnes(std::ssize(columns));
  Vector units = scales;
  for (Index j = 0; j < quantities; ++j) {
    units[j] = std::scalbn(1.0, std::ilogb(ranges.width[columns[j]]));
    scales[j] = units[j] / ranges.width[columns[j]];
  }

  const Indices order = byContent(data.x, problem.outcome);
  const Groups sets =
      problem.hasClasses ? groupBy(data.labels, std::ssize(data.classes), order) : Groups{order, {0, data.rows()}};
  Indices distinct;
  for (Index set = 0; set < sets.count(); ++set) {
    for (Index i = sets.starts[set]; i < sets.starts[set + 1]; ++i) {
      const Index row = sets.rows[i];
      if (i == 0 || problem.outcome[row] != outcomes.back() || data.x.row(row) != data.x.row(distinct.back())) {
        distinct.push_back(row);
        outcomes.push_back(problem.outcome[row]);
        copies.push_back(0);
      }
      ++copies.back();
      pointOfRow[row] = std::ssize(distinct) - 1;
    }
    starts.push_back(std::ssize(distinct));
    setRows.push_back(sets.size(set));
  }
  x.resize(std::ssize(distinct), std::ssize(columns));
  for (Index i = 0; i < x.rows(); ++i) {
    for (Index j = 0; j < x.cols(); ++j) x(i, j) = data.x(distinct[i], columns[j]) / units[j];
  }
}

/// Sums over the pairs of a row and a neighbour, in which each neighbour's weight is its share of its set's places.
class Tally {
 public:
  Tally(const Supervised& problem, const Points& points, Index k)
      : points_(points),
        k_(k),
        hasClasses_(problem.hasClasses),
        rows_(problem.data().rows()),
        targetRange_(problem.outcome.maxCoeff() - problem.outcome.minCoeff()) {
    apart_.setZero(points.x.cols());
    alike_ = apart_;
  }

  /// Adds a point's neighbours in one set, `times` over. The screen has measured the point as its `query`.
  /// Not inlined, since a browser optimises a function only between its calls.
  [[gnu::noinline]] void addNearest(Index point, Index times, Index set, NeighbourScreen& screen, Index query) {
    const Index self = point >= points_.starts[set] && point < points_.starts[set + 1] ? 1 : 0;
    neighbours_.clear();
    for (const Index other : screen.candidates(query, set, k_ + self)) {
      const double copies = points_.copies[other] - (other == point ? 1 : 0);
      if (copies > 0) neighbours_.push_back({other, points_.differences(point, other).sum(), copies});
    }
    keepNearest(neighbours_, k_);
    const double places = std::min(k_, points_.setRows[set] - self);
    for (const Neighbour& neighbour : neighbours_) add(point, set, neighbour.row, times * neighbour.weight / places);
  }

  /// For a target, P(the feature differs | the target differs) − P(the feature differs | the target does not).
  double score(Index column, Index samples) const {
    if (hasClasses_) return apart_[column] / samples;
    return (apartWeight_ > 0 ? apart_[column] / apartWeight_ : 0) -
           (alikeWeight_ > 0 ? alike_[column] / alikeWeight_ : 0);
  }

 private:
  void add(Index point, Index set, Index neighbour, double weight) {
    const double outcome = points_.outcomes[point];
    if (hasClasses_) {
      const auto own = static_cast<Index>(outcome);
      const double factor = set == own ? -1 : points_.setRows[set] / (rows_ - points_.setRows[own]);
      apart_ += points_.differences(point, neighbour) * (weight * factor);
      return;
    }
    const double gap = std::abs(points_.outcomes[neighbour] - outcome) / targetRange_;
    apart_ += points_.differences(point, neighbour) * (weight * gap);
    alike_ += points_.differences(point, neighbour) * (weight * (1 - gap));
    apartWeight_ += weight * gap;
    alikeWeight_ += weight * (1 - gap);
  }

  const Points& points_;
  Index k_;
  std::vector<Neighbour> neighbours_;
  bool hasClasses_;
  double rows_;
  double targetRange_;
  Eigen::ArrayXd apart_;
  Eigen::ArrayXd alike_;
  double apartWeight_ = 0;
  double alikeWeight_ = 0;
};

}  // namespace

Scores ReliefF::score(const Request& request) const {
  const Supervised problem = request.supervised();
  requireRange("k", k, 1, kInfinity);
  if (samples) requireRange("samples", *samples, 1, kInfinity);
  const Index rows = problem.data().rows();
  const Index sampled = std::min(samples.value_or(rows), rows);
  Vector values = Vector::Zero(problem.data().columns());
  const Points points(problem);
  if (points.columns.empty()) return {std::move(values)};

  Indices drawn = firstIndices(rows);
  if (sampled < rows) Random(seed).shuffle(drawn);
  drawn.resize(sampled);
  const Groups draws = groupBy(points.pointOfRow, points.x.rows(), drawn);
  Indices queries = firstIndices(points.x.rows());
  std::erase_if(queries, [&](Index point) { return draws.size(point) == 0; });

  NeighbourScreen screen(points.x, points.scales.head(points.quantities), points.starts);
  Tally tally(problem, points, std::min(k, rows));
  for (Index first = 0; first < std::ssize(queries); first += NeighbourScreen::kQueries) {
    const Index count = std::min<Index>(NeighbourScreen::kQueries, std::ssize(queries) - first);
    std::array<Index, NeighbourScreen::kQueries> batch{};
    std::copy_n(queries.begin() + first, count, batch.begin());
    screen.measure(batch);
    for (Index query = 0; query < count; ++query) {
      for (Index set = 0; set < std::ssize(points.setRows); ++set) {
        tally.addNearest(batch[query], draws.size(batch[query]), set, screen, query);
      }
    }
  }
  for (Index j = 0; j < points.x.cols(); ++j) values[points.columns[j]] = tally.score(j, sampled);
  return {std::move(values)};
}

}  // namespace eigenpick::ranking
