#include "rank/neighbour_screen.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "rank/scores.h"

namespace eigenpick::ranking {
namespace {

using Sums = std::uint32_t __attribute__((vector_size(16)));

constexpr Index kPanel = 16;
constexpr Index kLongestChunk = 40;
/// Beyond every real distance; held by the slots that fill up a panel.
constexpr std::int32_t kFar = 1 << 30;

Index roundUp(Index count, Index unit) { return (count + unit - 1) / unit * unit; }

/// to = from − 2 shared, for four slots.
void subtractTwice(const std::int32_t* from, Sums shared, std::int32_t* to) {
  Sums sums;
  std::memcpy(&sums, from, sizeof sums);
  sums -= shared + shared;
  std::memcpy(to, &sums, sizeof sums);
}

}  // namespace

NeighbourScreen::NeighbourScreen(const RowMatrix& x, const Vector& scales, Indices starts)
    : quantities_(scales.size()), columns_(x.cols()), starts_(std::move(starts)), firstSlots_{0}, slotOfRow_(x.rows()) {
  const Index chunks = (columns_ + kLongestChunk - 1) / kLongestChunk;
  chunk_ = (columns_ + chunks - 1) / chunks;
  steps_ = std::min<Index>(0xffff / chunk_, kFar / 2 / columns_) / 2 * 2;
  for (Index set = 0; set + 1 < std::ssize(starts_); ++set) {
    std::iota(slotOfRow_.begin() + starts_[set], slotOfRow_.begin() + starts_[set + 1], firstSlots_.back());
    firstSlots_.push_back(firstSlots_.back() + roundUp(starts_[set + 1] - starts_[set], kPanel));
  }
  const Index slots = firstSlots_.back();
  requireMemory(slots * (columns_ / 4.0 + kQueries));
  panels_.resize(slots / 8 * columns_);
  sums_.assign(slots, kFar);
  distances_.resize(kQueries * slots);
  queries_.resize(kQueries * columns_);
  nearHands_.resize(slots);
  candidates_.resize(slots + 1);

  const Ranges ranges(x);
  // Levels that share their low 16 bits pass for equal, which is off by a whole column's steps.
  Index crowded = 0;
  for (Index j = quantities_; j < columns_; ++j) crowded += ranges.width[j] > 0xffff ? 1 : 0;
  double worstRounding = 0;
  for (Index i = 0; i < x.rows(); ++i) {
    const auto [first, lane] = locate(slotOfRow_[i]);
    std::int32_t sum = 0;
    double rounding = 0;
    for (Index j = 0; j < quantities_; ++j) {
      const double exact = (x(i, j) - ranges.low[j]) * scales[j] * steps_;
      const auto rounded = static_cast<std::uint16_t>(std::nearbyint(exact));
      panels_[first + 2 * j][lane] = rounded;
      sum += rounded;
      rounding += std::abs(exact - rounded);
    }
    for (Index j = quantities_; j < columns_; ++j) {
      panels_[first + 2 * j][lane] = static_cast<std::uint16_t>(static_cast<Index>(x(i, j)));
    }
    sums_[slotOfRow_[i]] = sum;
    worstRounding = std::max(worstRounding, rounding);
  }
  // Each of two distances is off by the rounding of two rows. The last term covers distances that count as the same.
  slack_ = static_cast<std::int32_t>(4 * worstRounding + crowded * steps_ + 3);
}

std::pair<Index, Index> NeighbourScreen::locate(Index slot) const {
  // Even lanes hold four slots and odd lanes the next four, so a mask and a shift widen them in order.
  return {slot / kPanel * 2 * columns_ + slot / 8 % 2, slot % 4 * 2 + slot / 4 % 2};
}

void NeighbourScreen::measure(const std::array<Index, kQueries>& rows) {
  for (Index query = 0; query < kQueries; ++query) {
    const auto [first, lane] = locate(slotOfRow_[rows[query]]);
    for (Index j = 0; j < columns_; ++j) queries_[j * kQueries + query] = Words{} + panels_[first + 2 * j][lane];
  }
  for (Index panel = 0; panel < firstSlots_.back() / kPanel; ++panel) measurePanel(panel);
}

void NeighbourScreen::measurePanel(Index panel) {
  static_assert(std::endian::native == std::endian::little);
  const Index slots = firstSlots_.back();
  const Words halfStep = Words{} + static_cast<std::uint16_t>(steps_ / 2);
  const Words* cells = &panels_[panel * 2 * columns_];
  const Words* queries = queries_.data();
  for (Index begin = 0; begin < columns_; begin += chunk_) {
    const Index end = std::min(begin + chunk_, columns_);
    std::array<std::array<Words, 2>, kQueries> shared{};
    const auto accumulate = [&](Index count, auto inCommon) {
      for (; count > 0; --count, cells += 2, queries += kQueries) {
        for (Index query = 0; query < kQueries; ++query) {
          shared[query][0] += inCommon(cells[0], queries[query]);
          shared[query][1] += inCommon(cells[1], queries[query]);
        }
      }
    };
    const Index split = std::clamp(quantities_, begin, end);
    accumulate(split - begin, [](Words a, Words b) { return a < b ? a : b; });
    accumulate(end - split, [&](Words a, Words b) { return a == b ? halfStep : Words{}; });

    for (Index query = 0; query < kQueries; ++query) {
      std::int32_t* to = &distances_[query * slots + panel * kPanel];
      const std::int32_t* from = begin == 0 ? &sums_[panel * kPanel] : to;
      for (Index half = 0; half < 2; ++half) {
        const auto pairs = std::bit_cast<Sums>(shared[query][half]);
        subtractTwice(from + 8 * half, pairs & 0xffff, to + 8 * half);
        subtractTwice(from + 8 * half + 4, pairs >> 16, to + 8 * half + 4);
      }
    }
  }
}

std::span<const Index> NeighbourScreen::candidates(Index query, Index set, Index k) {
  const Index size = starts_[set + 1] - starts_[set];
  if (size <= k) {
    std::iota(candidates_.begin(), candidates_.begin() + size, starts_[set]);
    return std::span(candidates_).first(size);
  }
  // Deal the rows into hands. The k-th smallest of the hands' minima is at least the k-th smallest distance, and
  // seldom much more; only hands whose minimum is within that bound need a second look.
  const std::int32_t* distances = &distances_[query * firstSlots_.back() + firstSlots_[set]];
  const Index slots = firstSlots_[set + 1] - firstSlots_[set];
  const double balanced = std::max(3.0 * k, 0.6 * std::sqrt(static_cast<double>(k) * size));
  const Index hands = std::min(roundUp(static_cast<Index>(balanced), kPanel), slots);
  minima_.assign(distances, distances + hands);
  for (Index first = hands; first < slots; first += hands) {
    const Index dealt = std::min(hands, slots - first);
    Eigen::Map<Eigen::ArrayXi> minima(minima_.data(), dealt);
    minima = minima.min(Eigen::Map<const Eigen::ArrayXi>(distances + first, dealt));
  }
  const std::int32_t limit = boundOnKth(k, slack_ / 4) + slack_;

  // Writing every index and stepping past those that pass avoids branches that no processor could predict.
  Index near = 0;
  for (Index hand = 0; hand < hands; ++hand) {
    nearHands_[near] = hand;
    near += minima_[hand] <= limit ? 1 : 0;
  }
  Index* passed = candidates_.data();
  const Index firstRow = starts_[set];
  for (Index h = 0; h < near; ++h) {
    for (Index i = nearHands_[h]; i < size; i += hands) {
      *passed = firstRow + i;
      passed += distances[i] <= limit ? 1 : 0;
    }
  }
  return {candidates_.data(), passed};
}

std::int32_t NeighbourScreen::boundOnKth(Index k, std::int32_t precision) const {
  std::int32_t low = kFar;
  for (const std::int32_t distance : minima_) low = std::min(low, distance);
  // The first k hands all hold real rows.
  std::int32_t high = *std::max_element(minima_.begin(), minima_.begin() + k);
  while (high - low > precision) {
    const std::int32_t middle = low + (high - low) / 2;
    std::int32_t within = 0;
    for (const std::int32_t distance : minima_) within += distance <= middle ? 1 : 0;
    high = within >= k ? middle : high;
    low = within >= k ? low : middle + 1;
  }
  return high;
}

}  // namespace eigenpick::ranking
