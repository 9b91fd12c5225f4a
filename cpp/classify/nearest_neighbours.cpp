#include "classify/nearest_neighbours.h"

#include <cmath>
#include <queue>

#include "classify/neighbour_votes.h"
#include "core/conform.h"
#include "core/neighbours.h"
#include "core/requirements.h"

namespace eigenpick {

double distanceUnit(const RowMatrix& x) {
  double widest = 0;
  for (Index i = 1; i < x.rows(); ++i) widest = std::max(widest, (x.row(i) - x.row(0)).cwiseAbs().maxCoeff());
  // Scaling must not take a large constant column past the largest double.
  const double smallest = std::max(1e-300, x.cwiseAbs().maxCoeff() * 1e-300);
  return widest > 0 ? std::ldexp(1.0, -std::ilogb(std::max(widest, smallest))) : 1;
}

namespace {

/// The mean target of a query's nearest rows, which share the last places as voters do.
class NeighbourMeans {
 public:
  NeighbourMeans(const RowMatrix& x, const Vector& target, Index k)
      : tree_(x, firstIndices(x.cols()), false), target_(target), k_(k), point_(x.cols()) {}

  double of(const Vector& query, Index leftOut) {
    for (Index j = 0; j < query.size(); ++j) point_[j] = Pack{} + query[j];
    std::priority_queue<double> nearest;
    std::vector<Neighbour> met;
    double radius = kInfinity;
    tree_.search(point_, [&](const NeighbourTree::Leaf& leaf) {
      for (Index i = 0; i < leaf.count; ++i) {
        const double squared = lane(leaf.whole.data(), i);
        if (squared > radius || leaf.rows[i] == leftOut) continue;
        met.push_back({leaf.rows[i], std::sqrt(squared)});
        nearest.push(squared);
        if (std::ssize(nearest) > k_) nearest.pop();
        if (std::ssize(nearest) == k_) radius = nearest.top() * (1 + 2 * kSameSquaredDistance);
      }
      return radius;
    });
    keepNearest(met, k_);
    double sum = 0;
    for (const Neighbour& neighbour : met) sum += neighbour.weight * target_[neighbour.row];
    return sum / k_;
  }

 private:
  NeighbourTree tree_;
  const Vector& target_;
  Index k_;
  Packs point_;
};

/// With `leavesOut`, query i is training row i, which is not its own neighbour.
RowMatrix predictBy(const NearestNeighbours& model, const Queries& queries, bool leavesOut) {
  constexpr Index kRowsPerReport = 256;
  const auto& [x, classCount, onProgress] = queries;
  const double unit = distanceUnit(model.x);
  const RowMatrix scaled = model.x * unit;
  const Index voters = std::min(model.k, model.x.rows() - (leavesOut ? 1 : 0));
  const Indices folds = firstIndices(leavesOut ? x.rows() : 0);
  std::optional<NeighbourMeans> means;
  std::optional<NeighbourVotes> votes;
  if (model.target) {
    means.emplace(scaled, *model.target, voters);
  } else {
    votes.emplace(NeighbourVotes::Training{scaled, model.labels, classCount, model.k, folds}, firstIndices(x.cols()));
  }
  RowMatrix result(x.rows(), std::max<Index>(1, classCount));
  Vector query(x.cols());
  for (Index i = 0; i < x.rows(); ++i) {
    if (onProgress && i % kRowsPerReport == 0) onProgress({static_cast<double>(i) / x.rows()});
    query = x.row(i) * unit;
    if (means) result(i, 0) = means->of(query, leavesOut ? i : -1);
    if (votes) result.row(i) = votes->count(query.data(), i).row(0) / voters;
  }
  return result;
}

}  // namespace

RowMatrix NearestNeighbours::predict(const Queries& queries) const {
  requireIntact(k > 0 && x.size() > 0 && x.cols() == queries.x.cols() &&
                x.cwiseAbs().sum() <= kLargestValue * x.size());
  requireIntact(x.rows() == (target ? target->size() : std::ssize(labels)) &&
                target.has_value() == (queries.classCount == 0));
  for (const Index label : labels) requireIntact(label >= 0 && label < queries.classCount);
  return predictBy(*this, queries, false);
}

NearestNeighbours classifier::Knn::fit(const Examples& examples) const {
  requireRange("k", k, 1, kInfinity);
  const Dataset& data = examples.data;
  if (examples.by == Response::Target) return {data.x, {}, data.target, k};
  return {data.x, data.labels, std::nullopt, k};
}

RowMatrix classifier::Knn::leaveOneOut(const LeavingOneOut& request) const {
  const auto& [data, by, forSearch, onProgress] = request;
  Warnings none;
  return predictBy(fit({data, by, none}), {data.x, classCountOf(data, by), onProgress}, true);
}

}  // namespace eigenpick
