#include "forest/splitter.h"

#include <bit>
#include <cmath>

#include "core/ties.h"
#include "rank/sorted_column.h"

namespace eigenpick::forest {
namespace {

constexpr double kLeastTargetLeaf = 5;
constexpr Index kWordBits = 64;

template <class Four>
float total(Four lanes) {
  lanes += __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
  return (lanes + __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2))[0];
}

}  // namespace

Splitter::Splitter(const Dataset& data, Response by, Contest contest, Random& random)
    : columns(rankColumns(data.x)),
      pool(firstIndices(std::ssize(columns))),
      data_(data),
      hasClasses_(by == Response::Classes),
      random_(random),
      rowsByClass_(firstIndices(data.rows())),
      sample_(data.rows()),
      spare_(data.rows()),
      deviations_(data.rows()),
      slots_(data.rows()) {
  Index levels = 0;
  for (const RankedColumn& column : columns) levels = std::max(levels, column.levels);
  sums_.resize(levels);
  met_.resize(std::bit_ceil(static_cast<std::size_t>(levels / kWordBits + 1)));
  listed_.resize(levels);
  everyRank_.resize(levels);
  std::iota(everyRank_.begin(), everyRank_.end(), 0);
  handicaps_.resize(levels + 1);
  for (Index count = 2; contest == Contest::Handicapped && count <= levels; ++count)
    handicaps_[count] = std::log(count - 1);
  if (!hasClasses_) return;
  const Index classes = std::ssize(data.classes);
  rowsByClass_ = ranking::groupBy(data.labels, classes, rowsByClass_).rows;
  requireMemory(static_cast<double>(levels) * classes / 2);
  shares_.resize(classes / kLanes + 1);
  running_.resize(shares_.size());
  counts_.resize(levels * shares_.size());
}

Node Splitter::plant(const std::vector<float>& weights) {
  std::size_t size = 0;
  for (const Index row : rowsByClass_) {
    sample_[size] = {static_cast<std::int32_t>(row), weights[row]};
    size += weights[row] > 0 ? 1 : 0;
  }
  return {sample_.data(), size};
}

double Splitter::describeTarget(Node node) {
  // Measuring from one of the values keeps the deviations of a constant target at exactly 0.
  const double origin = data_.target[node[0].row];
  double sum = 0;
  double widest = 0;
  weight_ = 0;
  for (const auto [row, weight] : node) {
    weight_ += weight;
    sum += weight * (data_.target[row] - origin);
    widest = std::max(widest, std::abs(data_.target[row] - origin));
  }
  if (widest == 0 || weight_ < 2 * kLeastTargetLeaf) return 0;
  const double mean = sum / weight_;
  double squares = 0;
  Pack* next = deviations_.data();
  for (const auto [row, weight] : node) {
    const double deviation = (data_.target[row] - origin - mean) / widest;
    *next++ = Pack{weight, weight * deviation};
    squares += weight * deviation * deviation;
  }
  chanceGain_ = squares / weight_ / node.size();
  return squares / weight_;
}

double Splitter::describeClasses(Node node) {
  const Index* labels = data_.labels.data();
  if (labels[node.front().row] == labels[node.back().row]) return 0;
  auto* shares = reinterpret_cast<float*>(shares_.data());
  const Index size = std::ssize(node);
  Index classes = 0;
  weight_ = 0;
  for (Index i = 0; i < size; ++classes) {
    float count = 0;
    for (const Index label = labels[node[i].row]; i < size && labels[node[i].row] == label; ++i) {
      slots_[i] = classes;
      count += node[i].weight;
    }
    shares[classes] = count;
    weight_ += count;
  }
  if (classes > 2) {
    width_ = (classes + kLanes - 1) / kLanes;
    double impurity = 1;
    for (Index k = 0; k < width_ * kLanes; ++k) {
      shares[k] = k < classes ? shares[k] / weight_ : 0;
      impurity -= shares[k] * shares[k];
    }
    chanceGain_ = impurity / (size * std::sqrt(classes - 1));
    return kInfinity;
  }
  width_ = 0;
  const double mean = shares[1] / weight_;
  for (Index i = 0; i < size; ++i) deviations_[i] = Pack{1, slots_[i] - mean} * static_cast<double>(node[i].weight);
  chanceGain_ = mean * (1 - mean) / size;
  return mean * (1 - mean);
}

template <class Add>
std::span<const Rank> Splitter::tally(Node node, const RankedColumn& column, Add add) {
  const Rank* ranks = column.ranks.data();
  const Index size = std::ssize(node);
  if (size >= column.levels) {
    for (Index i = 0; i < size; ++i) add(i, ranks[node[i].row]);
    return {everyRank_.data(), static_cast<std::size_t>(column.levels)};
  }
  // A bit of `blocks` stands for so many words of the bitmap, so that a small node need not look at them all.
  const int blockShift = std::bit_width(static_cast<unsigned>((column.levels - 1) / (kWordBits * kWordBits)));
  std::uint64_t* met = met_.data();
  std::uint64_t blocks = 0;
  for (Index i = 0; i < size; ++i) {
    const Rank rank = ranks[node[i].row];
    add(i, rank);
    met[rank / kWordBits] |= std::uint64_t{1} << rank % kWordBits;
    blocks |= std::uint64_t{1} << (rank / kWordBits >> blockShift);
  }
  Rank* next = listed_.data();
  for (; blocks != 0; blocks &= blocks - 1) {
    const Index first = Index{std::countr_zero(blocks)} << blockShift;
    for (Index word = first; word < first + (Index{1} << blockShift); ++word) {
      for (std::uint64_t bits = std::exchange(met[word], 0); bits != 0; bits &= bits - 1)
        *next++ = word * kWordBits + std::countr_zero(bits);
    }
  }
  return {listed_.data(), next};
}

void Splitter::searchSums(Node node, const RankedColumn& column) {
  Pack* sums = sums_.data();
  const Pack* deviations = deviations_.data();
  const double weight = weight_;
  const double leastLeaf = hasClasses_ ? 1 : kLeastTargetLeaf;
  const auto ranks = tally(node, column, [=](Index i, Rank rank) { sums[rank] += deviations[i]; });
  const double handicap = handicaps_[ranks.size()] * chanceGain_;
  double bar = (best_.merit + handicap) * (1 + kTie);
  Pack lower{};
  for (const Rank rank : ranks) {
    lower += std::exchange(sums[rank], Pack{});
    const double square = lower[1] * lower[1];
    const double sizes = lower[0] * (weight - lower[0]);
    if (square <= bar * sizes || lower[0] < leastLeaf || weight - lower[0] < leastLeaf) continue;
    best_ = {square / sizes, square / sizes - handicap, rank, &column};
    bar = best_.gain * (1 + kTie);
  }
}

template <Index Width>
void Splitter::searchCounts(Node node, const RankedColumn& column) {
  // Single precision counts exactly, but rounds gains more coarsely.
  constexpr float kMargin = 1 + 1e-5F;
  const Index width = Width > 0 ? Width : width_;
  Counts* counts = counts_.data();
  const Index* slots = slots_.data();
  const auto ranks = tally(node, column, [=](Index i, Rank rank) {
    reinterpret_cast<float*>(counts + rank * width)[slots[i]] += node[i].weight;
  });
  std::array<Counts, Width + 1> inRegisters{};
  Counts* lower = Width > 0 ? inRegisters.data() : running_.data();
  std::fill_n(lower, width, Counts{});
  const Counts* shares = shares_.data();
  const float weight = weight_;
  const double handicap = handicaps_[ranks.size()] * chanceGain_;
  float bar = (best_.merit + handicap) * kMargin;
  for (const Rank rank : ranks) {
    Counts sum = lower[0] += std::exchange(counts[rank * width], Counts{});
    for (Index k = 1; k < width; ++k) sum += lower[k] += std::exchange(counts[rank * width + k], Counts{});
    const float size = total(sum);
    Counts squares{};
    for (Index k = 0; k < width; ++k) {
      const Counts deviation = lower[k] - shares[k] * size;
      squares += deviation * deviation;
    }
    const float square = total(squares);
    const float sizes = size * (weight - size);
    if (square <= bar * sizes || sizes <= 0) continue;
    best_ = {square / sizes, square / sizes - handicap, rank, &column};
    bar = best_.gain * kMargin;
  }
}

Split Splitter::divide(Node node) {
  const Rank* ranks = best_.column->ranks.data();
  const Index cut = best_.rank;
  Drawn* lower = node.data();
  Drawn* upper = spare_.data();
  // A rank above its row makes one number. Counted from the cut, with wrap-around, the least is that of the nearest row
  // above and the greatest that of the nearest below.
  std::uint64_t least = -1;
  std::uint64_t greatest = 0;
  for (const Drawn drawn : node) {
    const Index rank = ranks[drawn.row];
    const std::uint64_t key = static_cast<std::uint64_t>(rank - cut - 1) << 32 | static_cast<std::uint32_t>(drawn.row);
    least = std::min(least, key);
    greatest = std::max(greatest, key);
    *lower = *upper = drawn;
    lower += rank <= cut ? 1 : 0;
    upper += rank <= cut ? 0 : 1;
  }
  std::copy(spare_.data(), upper, lower);
  const std::size_t size = lower - node.data();
  return {best_.column, node.first(size), node.subspan(size), static_cast<std::int32_t>(greatest),
          static_cast<std::int32_t>(least)};
}

std::optional<Split> Splitter::split(Node node) {
  const double perfect = hasClasses_ ? describeClasses(node) : describeTarget(node);
  if (perfect == 0) return std::nullopt;
  const Index size = std::ssize(pool);
  const Index candidates = hasClasses_ ? static_cast<Index>(std::sqrt(size)) : size / 3;
  best_ = {};
  // Where no candidate can split the node, more are drawn.
  for (Index i = 0; i < size && (i < candidates || !best_.column) && best_.gain < perfect * (1 - kTie); ++i) {
    std::swap(pool[i], pool[i + random_.below(size - i)]);
    const RankedColumn& column = columns[pool[i]];
    if (width_ == 0) searchSums(node, column);
    if (width_ == 1) searchCounts<1>(node, column);
    if (width_ == 2) searchCounts<2>(node, column);
    if (width_ > 2) searchCounts<0>(node, column);
  }
  if (!best_.column) return std::nullopt;
  return divide(node);
}

}  // namespace eigenpick::forest
