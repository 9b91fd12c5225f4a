#include "classify/neighbour_votes.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/neighbours.h"

namespace eigenpick {

NeighbourVotes::NeighbourVotes(const Training& training, Indices columns, Indices candidates, int sign)
    : training_(training),
      columns_(std::move(columns)),
      candidates_(std::move(candidates)),
      sign_(sign),
      blocks_(std::max<Index>(1, (std::ssize(candidates_) + kLanes - 1) / kLanes)),
      tree_(training.x, columns_, sign < 0),
      point_(columns_.size()),
      queryValues_(blocks_),
      met_(training.x.rows() + 1),
      radii_(blocks_),
      counts_(training.classCount),
      votes_(std::max<Index>(1, std::ssize(candidates_)), training.classCount) {
  training_.k = std::min(training.k, training.x.rows());
  nearest_.resize(blocks_ * training_.k);
  values_.resize(training.x.rows() * blocks_);
  // Spare lanes repeat the last candidate, so that they never widen a radius.
  if (!candidates_.empty()) candidates_.resize(blocks_ * kLanes, candidates_.back());
  for (Index i = 0; i < training.x.rows(); ++i) {
    for (Index v = 0; v < std::ssize(candidates_); ++v)
      lane(values_[i * blocks_].data(), v) = training.x(i, candidates_[v]);
  }
}

double NeighbourVotes::distanceWithout(const Met& met, Index variant) const {
  double sum = 0;
  for (const Index j : columns_) {
    const double difference = training_.x(met.row, j) - query_[j];
    if (j != candidates_[variant]) sum += difference * difference;
  }
  return sum;
}

inline NeighbourVotes::Lanes NeighbourVotes::distances(const Met& met, Index block) const {
  const Lanes& values = values_[met.row * blocks_ + block];
  Lanes result;
  for (Index b = 0; b < kPacks; ++b) {
    const Pack difference = values[b] - queryValues_[block][b];
    result[b] = sign_ > 0 ? met.whole + difference * difference : met.whole - difference * difference;
  }
  // Removing a column that makes up nearly all of a distance would leave mostly rounding.
  constexpr double kDominated = 1e-4;
  if (sign_ < 0 && met.least < kDominated * met.whole) {
    Lanes mended = result;
    for (Index v = 0; v < kLanes; ++v) {
      double& distance = lane(mended.data(), v);
      if (distance < kDominated * met.whole) distance = distanceWithout(met, block * kLanes + v);
    }
    return mended;
  }
  return result;
}

double NeighbourVotes::narrow(Index block, Index first) {
  const double radius = radii_[block];
  Lanes* nearest = &nearest_[block * training_.k];
  const Index nearer = training_.k - 1;
  Lanes last = nearest[nearer];
  for (Index i = first; i < metCount_; ++i) {
    if (met_[i].least > radius) continue;
    Lanes entering = distances(met_[i], block);
    for (Index place = 0; place < nearer; ++place) {
      for (Index b = 0; b < kPacks; ++b) {
        const Pack held = nearest[place][b];
        nearest[place][b] = smaller(held, entering[b]);
        entering[b] = larger(held, entering[b]);
      }
    }
    for (Index b = 0; b < kPacks; ++b) last[b] = smaller(last[b], entering[b]);
  }
  nearest[nearer] = last;
  const Pack widest = larger(larger(last[0], last[1]), larger(last[2], last[3]));
  return radii_[block] = std::max(widest[0], widest[1]) * (1 + kSameSquaredDistance);
}

void NeighbourVotes::tally(Index block) {
  const Lanes last = nearest_[(block + 1) * training_.k - 1];
  const double radius = radii_[block];
  std::ranges::fill(counts_, std::array<Mask, 2 * kPacks>{});
  for (Index i = 0; i < metCount_; ++i) {
    if (met_[i].least > radius) continue;
    const Lanes measured = distances(met_[i], block);
    auto& counts = counts_[training_.labels[met_[i].row]];
    for (Index b = 0; b < kPacks; ++b) {
      counts[b] -= where(measured[b] < last[b] * (1 - kSameSquaredDistance));
      counts[kPacks + b] -= where(measured[b] <= last[b] * (1 + kSameSquaredDistance));
    }
  }
  std::array<Mask, 2 * kPacks> totals{};
  for (const auto& counts : counts_) {
    for (Index b = 0; b < 2 * kPacks; ++b) totals[b] += counts[b];
  }
  const auto at = [](const auto& counts, Index position) { return static_cast<int>(lane(counts.data(), position)); };
  for (Index v = 0; v < std::min(kLanes, votes_.rows() - block * kLanes); ++v) {
    const double places = training_.k - at(totals, v);
    const double tied = at(totals, kLanes + v) - at(totals, v);
    const double share = tied > places ? places / tied : 1;
    for (Index c = 0; c < training_.classCount; ++c) {
      votes_(block * kLanes + v, c) = at(counts_[c], v) + share * (at(counts_[c], kLanes + v) - at(counts_[c], v));
    }
  }
}

const RowMatrix& NeighbourVotes::count(const double* query, Index fold) {
  query_ = query;
  for (Index j = 0; j < std::ssize(columns_); ++j) point_[j] = Pack{} + query[columns_[j]];
  for (Index v = 0; v < std::ssize(candidates_); ++v) lane(queryValues_[0].data(), v) = query[candidates_[v]];
  for (Lanes& lanes : nearest_) lanes.fill(Pack{} + kInfinity);
  std::ranges::fill(radii_, kInfinity);
  metCount_ = 0;

  double radius = kInfinity;
  const bool hasFolds = !training_.folds.empty();
  tree_.search(point_, [&](const NeighbourTree::Leaf& leaf) {
    const Index first = metCount_;
    Index count = first;
    for (Index i = 0; i < leaf.count; ++i) {
      const Index row = leaf.rows[i];
      const double least = lane(leaf.least.data(), i);
      met_[count] = {row, lane(leaf.whole.data(), i), least};
      count += static_cast<int>(least <= radius) & static_cast<int>(!hasFolds || training_.folds[row] != fold);
    }
    metCount_ = count;
    if (count == first) return radius;
    radius = 0;
    for (Index block = 0; block < blocks_; ++block) radius = std::max(radius, narrow(block, first));
    return radius;
  });
  metCount_ =
      std::remove_if(met_.begin(), met_.begin() + metCount_, [&](const Met& met) { return met.least > radius; }) -
      met_.begin();
  for (Index block = 0; block < blocks_; ++block) tally(block);
  return votes_;
}

}  // namespace eigenpick
