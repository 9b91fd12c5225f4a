#include "core/copies.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"

namespace eigenpick {
namespace {

double signBetween(const Matrix& z, Index a, Index b) { return z.col(a).dot(z.col(b)) < 0 ? -1 : 1; }

/// For each column, one column that all its copies name too.
Indices leadersOf(const ClassStatistics& statistics, double tolerance) {
  // Copies have residuals that are equal up to sign, so they sort together by the size of a random projection.
  const Matrix& z = statistics.residuals;
  Random random(kDefaultSeed);
  Vector direction(z.rows());
  for (double& entry : direction) entry = random.uniform() - 0.5;
  direction /= direction.norm() * std::sqrt(z.rows());
  Vector keys(z.cols());
  for (Index j = 0; j < z.cols(); ++j) keys[j] = std::abs(z.col(j).dot(direction));
  Indices order = ordinaryColumns(statistics);
  std::ranges::sort(order, {}, [&](Index j) { return keys[j]; });

  const auto areCopies = [&](Index a, Index b) {
    const double sign = signBetween(z, a, b);
    return (statistics.offsets.row(a) - sign * statistics.offsets.row(b)).squaredNorm() < tolerance &&
           (z.col(a) - sign * z.col(b)).squaredNorm() < tolerance * z.rows();
  };
  const double window = std::sqrt(tolerance);
  Indices leaderOf = firstIndices(z.cols());
  Indices leaders;
  for (const Index j : order) {
    for (auto leader = leaders.rbegin(); leader != leaders.rend() && keys[j] - keys[*leader] <= window; ++leader) {
      if (leaderOf[j] == j && areCopies(j, *leader)) leaderOf[j] = *leader;
    }
    if (leaderOf[j] == j) leaders.push_back(j);
  }
  return leaderOf;
}

}  // namespace

Copies::Copies(const ClassStatistics& statistics, double tolerance)
    : originals(firstIndices(statistics.dimension())), signs(Vector::Ones(statistics.dimension())), counts(signs) {
  if (!statistics.hasSamples()) return;
  const Indices leaders = leadersOf(statistics, tolerance);
  Indices firsts(leaders.size(), -1);
  for (Index j = 0; j < std::ssize(leaders); ++j) {
    if (firsts[leaders[j]] < 0) firsts[leaders[j]] = j;
    originals[j] = firsts[leaders[j]];
    if (originals[j] == j) continue;
    signs[j] = signBetween(statistics.residuals, j, originals[j]);
    ++counts[originals[j]];
  }
  for (Index j = 0; j < counts.size(); ++j) counts[j] = counts[originals[j]];
}

Indices Copies::distinct(const Indices& columns) const {
  std::vector<bool> seen(originals.size());
  Indices kept;
  for (const Index j : columns) {
    if (!seen[originals[j]]) kept.push_back(j);
    seen[originals[j]] = true;
  }
  return kept;
}

void Copies::share(Matrix& weights) const {
  // An original comes before its copies, and so changes after them.
  for (Index j = weights.rows() - 1; j >= 0; --j) {
    if (counts[j] > 1) weights.row(j) = weights.row(originals[j]) * (signs[j] / counts[j]);
  }
}

}  // namespace eigenpick
