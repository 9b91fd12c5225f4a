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

RowMatrix NearestNeighbours::shares(const RowMatrix& queries, Index classCount) const {
  requireIntact(k > 0 && x.size() > 0 && x.cols() == queries.cols() && x.rows() == std::ssize(labels));
  requireIntact(x.cwiseAbs().sum() <= kLargestValue * x.size());
  for (const Index label : labels) requireIntact(label >= 0 && label < classCount);
  const double unit = distanceUnit(x);
  const RowMatrix scaled = x * unit;
  const Indices noFolds;
  NeighbourVotes votes({scaled, labels, classCount, k, noFolds}, firstIndices(x.cols()));
  RowMatrix result(queries.rows(), classCount);
  Vector query(x.cols());
  for (Index i = 0; i < queries.rows(); ++i) {
    query = queries.row(i) * unit;
    result.row(i) = votes.count(query.data(), 0).row(0) / std::min(k, x.rows());
  }
  return result;
}

}  // namespace eigenpick
