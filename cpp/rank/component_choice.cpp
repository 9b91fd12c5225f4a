#include "rank/component_choice.h"

#include <algorithm>
#include <cmath>

#include "core/products.h"
#include "core/subset.h"
#include "core/ties.h"
#include "transform/pca.h"

namespace eigenpick::ranking {
namespace {

/// The components that hold variance.
struct Components {
  Components(const Dataset& data, const PcaOptions& options) {
    requireQuantities(data);
    if ((Ranges(data.x).width == 0).all()) return;
    const PcaModel model = pca(data, options);
    constexpr double kRounding = 1e-13;
    Index count = 0;
    while (count < model.axes.rows() && model.explainedRatio[count] > kRounding) ++count;
    axes = model.axes.topRows(count);
    shares = model.explainedRatio.head(count);
  }

  /// A row per component, so a column per feature.
  Matrix axes;
  Vector shares;
};

/// Takes out of `left` the feature that leads each component in turn, and returns those features by component.
Scores takeLeaders(const Components& components, Indices left, bool lastFirst, Index columns) {
  const Index count = components.shares.size();
  Scores scores{Vector::Zero(columns), Indices(count)};
  for (Index turn = 0; turn < count; ++turn) {
    const Index k = lastFirst ? count - 1 - turn : turn;
    Vector weights(left.size());
    for (Index i = 0; i < weights.size(); ++i) weights[i] = std::abs(components.axes(k, left[i]));
    const auto leader = left.begin() + bestIndex(weights);
    scores.values[*leader] = components.shares[k];
    (*scores.leaders)[k] = *leader;
    left.erase(leader);
  }
  return scores;
}

Indices varyingColumns(const Dataset& data) {
  const Ranges ranges(data.x);
  Indices columns = firstIndices(data.columns());
  std::erase_if(columns, [&](Index j) { return ranges.width[j] == 0; });
  return columns;
}

/// Appends the columns that lead no component, so that any count can be kept; constant ones come last.
Scores withTheRest(Scores scores, const Indices& varying) {
  Indices& order = *scores.leaders;
  for (const Index j : varying) {
    if (scores.values[j] == 0) order.push_back(j);
  }
  for (const Index j : difference(firstIndices(scores.values.size()), varying)) order.push_back(j);
  return scores;
}

/// Components with no variance have no definite axes, so what they discard is settled from the others: as many
/// features stay as there are components, each the one that adds most to the span of those before it.
Indices spanningFeatures(const Matrix& axes) {
  if (axes.rows() == axes.cols()) return firstIndices(axes.cols());
  Indices kept;
  Matrix span = Matrix::Zero(axes.rows(), axes.rows());
  // What the span leaves of each feature, last feature first, so that the lowest index among equals is discarded.
  const Index last = axes.cols() - 1;
  Vector left(axes.cols());
  for (Index j = 0; j <= last; ++j) left[last - j] = axes.col(j).squaredNorm();
  for (Index k = 0; k < axes.rows(); ++k) {
    const Index pivot = last - bestIndex(left);
    kept = with(std::move(kept), pivot);
    Matrix direction = axes.col(pivot);
    direction -= product(span, transposedProduct(span, direction));
    span.col(k) = direction.col(0) / std::sqrt(left[last - pivot]);
    const Matrix along = transposedProduct(axes, span.col(k));
    for (Index j = 0; j <= last; ++j) left[last - j] -= along(j) * along(j);
  }
  return kept;
}

/// k-means on points for which p and −p are the same, since a feature and its negative say the same.
class Clusters {
 public:
  /// Starts from the longest point, then each time from the one farthest from those taken, so nothing is random.
  Clusters(const Matrix& points, Index count) : points_(points), lengths_(points.cols()), centreLengths_(count) {
    for (Index j = 0; j < points.cols(); ++j) lengths_[j] = points.col(j).squaredNorm();
    ceiling_ = 4 * lengths_.maxCoeff();
    Vector farness = lengths_;
    centres_.resize(points.rows(), count);
    Index seeded = 0;
    for (; seeded < count && farness.maxCoeff() > kTie * ceiling_; ++seeded) {
      setCentre(seeded, points.col(bestIndex(farness)));
      const Matrix dots = transposedProduct(points, centres_.col(seeded));
      for (Index j = 0; j < points.cols(); ++j) {
        const double distance = ceiling_ - closeness(j, seeded, dots(j));
        farness[j] = seeded == 0 ? distance : std::min(farness[j], distance);
      }
    }
    centres_ = Matrix(centres_.leftCols(seeded));
    constexpr Index kMostRounds = 100;
    for (Index round = 0; round < kMostRounds && improve();) ++round;
  }

  /// For each point, the member of its cluster that is nearest to the centre.
  Indices representatives() const {
    Indices best(centres_.cols());
    Vector bestCloseness = Vector::Constant(centres_.cols(), -kInfinity);
    for (Index j = 0; j < points_.cols(); ++j) {
      const Index c = members_[j];
      const double value = closeness(j, c, points_.col(j).dot(centres_.col(c)));
      if (!exceeds(value, bestCloseness[c])) continue;
      best[c] = j;
      bestCloseness[c] = value;
    }
    Indices result = members_;
    for (Index& entry : result) entry = best[entry];
    return result;
  }

 private:
  void setCentre(Index centre, const Vector& position) {
    centres_.col(centre) = position;
    centreLengths_[centre] = position.squaredNorm();
  }

  /// A constant less the squared distance, so that distances near 0 tie as they should.
  double closeness(Index point, Index centre, double dot) const {
    return ceiling_ - lengths_[point] - centreLengths_[centre] + 2 * std::abs(dot);
  }

  /// One round of Lloyd's method; false when it changes nothing or would empty a cluster.
  bool improve() {
    const Matrix dots = transposedProduct(centres_, points_);
    Matrix sums = Matrix::Zero(centres_.rows(), centres_.cols());
    Indices sizes(centres_.cols());
    Indices members(points_.cols());
    Vector values(centres_.cols());
    for (Index j = 0; j < points_.cols(); ++j) {
      for (Index c = 0; c < values.size(); ++c) values[c] = closeness(j, c, dots(c, j));
      const Index c = members[j] = bestIndex(values);
      sums.col(c) += points_.col(j) * (dots(c, j) < 0 ? -1.0 : 1.0);
      ++sizes[c];
    }
    if (members == members_ || (!members_.empty() && std::ranges::count(sizes, 0) > 0)) return false;
    members_ = std::move(members);
    for (Index c = 0; c < sums.cols(); ++c) setCentre(c, sums.col(c) / std::max<Index>(sizes[c], 1));
    return true;
  }

  const Matrix& points_;
  /// Lengths are squared.
  Vector lengths_;
  double ceiling_;
  Matrix centres_;
  Vector centreLengths_;
  Indices members_;
};

}  // namespace

Scores PcaKey::score(const Request& request) const {
  const Dataset& data = request.data;
  const Components found(data, {.standardize = standardize});
  const Indices varying = varyingColumns(data);
  return withTheRest(takeLeaders(found, varying, false, data.columns()), varying);
}

Scores PcaDiscard::score(const Request& request) const {
  const Dataset& data = request.data;
  const Components found(data, {.standardize = standardize});
  return withTheRest(takeLeaders(found, spanningFeatures(found.axes), true, data.columns()), varyingColumns(data));
}

Scores PcaCluster::score(const Request& request) const {
  const Dataset& data = request.data;
  PcaOptions pcaOptions{.components = components, .standardize = standardize};
  if (!components) pcaOptions.variance = 0.95;
  const Components found(data, pcaOptions);
  const Indices varying = varyingColumns(data);
  Scores scores{
      .values = Vector::Zero(data.columns()), .leaders = Indices(), .representatives = Indices(data.columns(), -1)};
  if (found.shares.size() == 0) return scores;
  const Index count = std::min<Index>(request.count.value_or(found.shares.size()), std::ssize(varying));
  requireMemory(static_cast<double>(count) * data.columns());

  const Vector deviations = found.shares.cwiseSqrt();
  Matrix loadings(deviations.size(), varying.size());
  for (Index i = 0; i < loadings.cols(); ++i) {
    loadings.col(i) = found.axes.col(varying[i]).cwiseProduct(deviations);
    scores.values[varying[i]] = loadings.col(i).squaredNorm();
    if (similarity == Similarity::Cosine) loadings.col(i).normalize();
  }
  const Indices representatives = Clusters(loadings, count).representatives();
  for (Index i = 0; i < loadings.cols(); ++i) {
    const Index representative = varying[representatives[i]];
    (*scores.representatives)[varying[i]] = representative;
    if (representative != varying[i]) scores.values[representative] += scores.values[varying[i]];
  }
  for (const Index j : bestFirst(scores.values)) {
    if ((*scores.representatives)[j] == j) scores.leaders->push_back(j);
  }
  return scores;
}

}  // namespace eigenpick::ranking
