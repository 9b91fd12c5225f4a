#include "classify/nearest_neighbours.h"

#include <cmath>

#include "classify/neighbour_votes.h"
#include "core/conform.h"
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

/// With `folds`, query i is training row i, and the rows of its fold have no vote.
RowMatrix shares(const NearestNeighbours& model, const Queries& queries, const Indices& folds) {
  constexpr Index kRowsPerReport = 256;
  const auto& [x, classCount, onProgress] = queries;
  const double unit = distanceUnit(model.x);
  const RowMatrix scaled = model.x * unit;
  NeighbourVotes votes({scaled, model.labels, classCount, model.k, folds}, firstIndices(x.cols()));
  const Index voters = std::min(model.k, model.x.rows() - (folds.empty() ? 0 : 1));
  RowMatrix result(x.rows(), classCount);
  Vector query(x.cols());
  for (Index i = 0; i < x.rows(); ++i) {
    if (onProgress && i % kRowsPerReport == 0) onProgress({static_cast<double>(i) / x.rows()});
    query = x.row(i) * unit;
    result.row(i) = votes.count(query.data(), i).row(0) / voters;
  }
  return result;
}

}  // namespace

RowMatrix NearestNeighbours::predict(const Queries& queries) const {
  requireIntact(k > 0 && x.size() > 0 && x.cols() == queries.x.cols() && x.rows() == std::ssize(labels));
  requireIntact(x.cwiseAbs().sum() <= kLargestValue * x.size());
  for (const Index label : labels) requireIntact(label >= 0 && label < queries.classCount);
  return shares(*this, queries, {});
}

NearestNeighbours classifier::Knn::fit(const Examples& examples) const {
  requireRange("k", k, 1, kInfinity);
  return {examples.data.x, examples.data.labels, k};
}

RowMatrix classifier::Knn::leaveOneOut(const LeavingOneOut& request) const {
  const Dataset& data = request.data;
  Warnings none;
  return shares(fit({data, Response::Classes, none}), {data.x, std::ssize(data.classes), request.onProgress},
                firstIndices(data.rows()));
}

}  // namespace eigenpick
