#include "rank/kraskov.h"

#include <algorithm>
#include <cmath>

#include "core/neighbours.h"

namespace eigenpick::ranking {
namespace {

/// Multiplying by a power of two is exact, so equal gaps stay equal however far from 0 the values lie.
/// Returns the deviation in the new units.
double rescale(SortedColumn& column) {
  const int exponent = std::ilogb(column.values.back() - column.values.front());
  for (double& value : column.values) value = std::scalbn(value, -exponent);
  const double low = column.values.front();
  double mean = 0;
  for (Index run = 0; run < column.count(); ++run) mean += (column.values[run] - low) * column.size(run);
  mean /= column.total();
  double squares = 0;
  for (Index run = 0; run < column.count(); ++run) {
    const double offset = column.values[run] - low - mean;
    squares += offset * offset * column.size(run);
  }
  return std::sqrt(squares / column.total());
}

/// The rows that share both values.
struct Point {
  double x;
  double y;
  Index xRun;
  Index yRun;
  Index rows;
};

/// The points between two values of x, by ascending y.
struct Strip {
  Index begin;
  Index end;
  double low;
  double high;
};

/// Finds neighbours in strips about as wide as a square of k rows, so that a search meets few other points.
/// Distances are in the units of x.
class Plane {
 public:
  Plane(const SortedColumn& x, const SortedColumn& y, double yToX, Index k) : yToX_(yToX), k_(k) {
    const Indices xRuns = x.codes();
    const Indices yRuns = y.codes();
    const auto width = static_cast<Index>(2 * std::sqrt(static_cast<double>(x.total()) * k));
    Indices stripOfRow(x.total());
    for (Index i = 0; i < x.total(); ++i) stripOfRow[i] = x.starts[xRuns[i]] / width;
    const Groups byStrip = groupBy(stripOfRow, x.total() / width + 1, groupBy(yRuns, y.count(), x.rows).rows);
    points.reserve(x.total());
    for (Index s = 0; s < byStrip.count(); ++s) {
      Strip strip{std::ssize(points), 0, kInfinity, -kInfinity};
      for (Index i = byStrip.starts[s]; i < byStrip.starts[s + 1]; ++i) {
        const Index xRun = xRuns[byStrip.rows[i]];
        const Index yRun = yRuns[byStrip.rows[i]];
        if (points.empty() || points.back().xRun != xRun || points.back().yRun != yRun) {
          points.push_back({x.values[xRun], y.values[yRun], xRun, yRun, 0});
        }
        ++points.back().rows;
        strip.low = std::min(strip.low, x.values[xRun]);
        strip.high = std::max(strip.high, x.values[xRun]);
      }
      strip.end = std::ssize(points);
      if (strip.end > strip.begin) strips.push_back(strip);
    }
  }

  struct Square {
    double radius;
    Index neighbours;
    bool touchesX;
    bool touchesY;
  };

  Square around(Index strip, Index point) {
    const Point& centre = points[point];
    if (centre.rows > k_) return {0, centre.rows, false, false};
    nearest_.assign(k_ + 1 - centre.rows, kInfinity);
    met_.clear();
    scan(centre, strips[strip], point - 1, point + 1);
    for (Index s = strip - 1; s >= 0 && centre.x - strips[s].high <= reach(); --s) scan(centre, strips[s]);
    for (Index s = strip + 1; s < std::ssize(strips) && strips[s].low - centre.x <= reach(); ++s)
      scan(centre, strips[s]);

    Square square{nearest_.back(), centre.rows - 1, false, false};
    const double edge = square.radius * (1 - kSameDistance);
    for (const Index other : met_) {
      const double dx = std::abs(points[other].x - centre.x);
      const double dy = yDistance(centre, other);
      if (std::max(dx, dy) > reach()) continue;
      square.neighbours += points[other].rows;
      square.touchesX |= dx >= edge;
      square.touchesY |= dy >= edge;
    }
    return square;
  }

  std::vector<Point> points;
  std::vector<Strip> strips;

 private:
  double reach() const { return nearest_.back() * (1 + kSameDistance); }
  double yDistance(const Point& centre, Index other) const { return std::abs(points[other].y - centre.y) * yToX_; }

  void scan(const Point& centre, const Strip& strip) {
    const Index above = std::partition_point(points.begin() + strip.begin, points.begin() + strip.end,
                                             [&](const Point& point) { return point.y < centre.y; }) -
                        points.begin();
    scan(centre, strip, above - 1, above);
  }

  /// Walks down and up by turns, so that the radius shrinks early.
  void scan(const Point& centre, const Strip& strip, Index below, Index above) {
    for (bool down = true, up = true; down || up; --below, ++above) {
      down = down && below >= strip.begin && meet(centre, below);
      up = up && above < strip.end && meet(centre, above);
    }
  }

  /// Whether the other point's y is still within reach.
  bool meet(const Point& centre, Index other) {
    const double dy = yDistance(centre, other);
    if (dy > reach()) return false;
    const double distance = std::max(dy, std::abs(points[other].x - centre.x));
    if (distance > reach()) return true;
    met_.push_back(other);
    for (Index copy = 0; copy < points[other].rows && distance < nearest_.back(); ++copy) {
      Index place = std::ssize(nearest_) - 1;
      for (; place > 0 && nearest_[place - 1] > distance; --place) nearest_[place] = nearest_[place - 1];
      nearest_[place] = distance;
    }
    return true;
  }

  double yToX_;
  Index k_;
  /// The smallest distances so far, ascending, and the points that were within reach when they were met.
  std::vector<double> nearest_;
  Indices met_;
};

}  // namespace

double kraskov(SortedColumn x, SortedColumn y, Index k, const Vector& psi) {
  if (x.count() == 1 || y.count() == 1) return 0;
  const double yToX = rescale(x) / rescale(y);
  const Index rows = x.total();
  Plane plane(x, y, yToX, std::min(k, rows - 1));
  double sum = 0;
  for (Index s = 0; s < std::ssize(plane.strips); ++s) {
    for (Index p = plane.strips[s].begin; p < plane.strips[s].end; ++p) {
      const Point& point = plane.points[p];
      const Plane::Square square = plane.around(s, p);
      const double reach = square.radius * (1 + kSameDistance);
      const Index inX = x.countWithin(point.xRun, reach) - (square.touchesX ? 1 : 0);
      const Index inY = y.countWithin(point.yRun, reach / yToX) - (square.touchesY ? 1 : 0);
      sum += point.rows * (psi[square.neighbours] - psi[inX] - psi[inY]);
    }
  }
  return psi[rows] + sum / rows;
}

}  // namespace eigenpick::ranking
