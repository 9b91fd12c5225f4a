#include "rank/sorted_column.h"

#include <array>
#include <bit>
#include <cstdint>

#include "core/moments.h"

namespace eigenpick::ranking {
namespace {

/// An integer that orders as the number does. Negating, rather than flipping bits, gives −0 the key of 0 and keeps
/// the low bytes of whole numbers at zero.
std::uint64_t keyOf(double value) {
  constexpr std::uint64_t kSign = std::uint64_t{1} << 63;
  const auto bits = std::bit_cast<std::uint64_t>(value);
  return (bits & kSign) != 0 ? ~bits + 1 : bits | kSign;
}

/// A radix sort, a byte at a time, that skips the bytes which all keys share.
Indices ascendingRows(const std::vector<std::uint64_t>& keys) {
  std::uint64_t varying = 0;
  for (const std::uint64_t key : keys) varying |= key ^ keys.front();
  Indices rows = firstIndices(std::ssize(keys));
  Indices next(keys.size());
  for (int shift = 0; shift < 64; shift += 8) {
    if ((varying >> shift & 0xff) == 0) continue;
    std::array<Index, 256> places{};
    for (const std::uint64_t key : keys) ++places[key >> shift & 0xff];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), Index{0});
    for (const Index row : rows) next[places[keys[row] >> shift & 0xff]++] = row;
    rows.swap(next);
  }
  return rows;
}

/// How many of the first values pass a test that holds for a prefix. It does not branch on the data.
template <class Test>
Index prefixLength(const std::vector<double>& values, Test passes) {
  Index low = 0;
  for (Index length = std::ssize(values); length > 1; length -= length / 2) {
    low = passes(values[low + length / 2]) ? low + length / 2 : low;
  }
  return low + (passes(values[low]) ? 1 : 0);
}

}  // namespace

Indices Groups::codes() const {
  Indices result(rows.size());
  for (Index group = 0; group < count(); ++group) {
    for (Index i = starts[group]; i < starts[group + 1]; ++i) result[rows[i]] = group;
  }
  return result;
}

Groups groupBy(const Indices& codes, Index levels, const Indices& rows) {
  Groups groups{Indices(rows.size()), Indices(levels + 1)};
  for (const Index row : rows) ++groups.starts[codes[row] + 1];
  std::partial_sum(groups.starts.begin(), groups.starts.end(), groups.starts.begin());
  Indices places = groups.starts;
  for (const Index row : rows) groups.rows[places[codes[row]]++] = row;
  return groups;
}

SortedColumn::SortedColumn(const ColumnView& column) {
  const Index length = column.size();
  std::vector<std::uint64_t> keys(length);
  for (Index i = 0; i < length; ++i) keys[i] = keyOf(column[i]);
  rows = ascendingRows(keys);

  starts.resize(length + 1);
  Index runs = 1;
  if (!isConstant(column[rows.front()], column[rows.back()])) {
    for (Index i = 1; i < length; ++i) {
      starts[runs] = i;
      runs += keys[rows[i]] != keys[rows[i - 1]] ? 1 : 0;
    }
  }
  starts[runs] = length;
  starts.resize(runs + 1);
  values.resize(runs);
  for (Index run = 0; run < runs; ++run) values[run] = column[rows[starts[run]]];
}

Index SortedColumn::countWithin(Index run, double reach) const {
  const double centre = values[run];
  return starts[prefixLength(values, [=](double value) { return value - centre <= reach; })] -
         starts[prefixLength(values, [=](double value) { return centre - value > reach; })];
}

}  // namespace eigenpick::ranking
