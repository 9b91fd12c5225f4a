#include "classify/neighbour_tree.h"

#include <algorithm>

namespace eigenpick {
namespace {

/// Taking the largest term from a sum must not leave too much by rounding.
Pack lessLargest(Pack sum, Pack largest) { return sum * (1 - 1e-12) - largest; }

}  // namespace

NeighbourTree::NeighbourTree(const RowMatrix& x, const Indices& columns, bool sparesOne)
    : sparesOne_(sparesOne), rows_(firstIndices(x.rows())), nodes_{{0, x.rows()}} {
  RowMatrix points(x.rows(), columns.size());
  for (Index i = 0; i < x.rows(); ++i) {
    for (Index j = 0; j < points.cols(); ++j) points(i, j) = x(i, columns[j]);
  }
  packs_.reserve((x.rows() + kLeafRows) * points.cols() * 5 / 8);
  Vector lows;
  Vector highs;
  build(0, points, lows, highs);
}

void NeighbourTree::build(Index index, const RowMatrix& points, Vector& lows, Vector& highs) {
  const Index first = nodes_[index].first;
  const Index count = nodes_[index].count;
  const Index width = points.cols();
  const auto rows = rows_.begin() + first;
  lows = highs = points.row(rows[0]);
  for (Index i = 1; i < count; ++i) {
    lows = lows.cwiseMin(points.row(rows[i]).transpose());
    highs = highs.cwiseMax(points.row(rows[i]).transpose());
  }
  const Index offset = nodes_[index].offset = std::ssize(packs_);
  if (count <= kLeafRows) {
    packs_.resize(offset + width * kLeafRows / 2);
    for (Index i = 0; i < count; ++i) {
      for (Index j = 0; j < width; ++j) lane(&packs_[offset], j * kLeafRows + i) = points(rows[i], j);
    }
    return;
  }
  const Index half = (count + kLeafRows) / (2 * kLeafRows) * kLeafRows;
  if (Index widest = 0; width > 0 && (highs - lows).maxCoeff(&widest) > 0) {
    std::ranges::nth_element(rows, rows + half, rows + count, {}, [&](Index row) { return points(row, widest); });
  }
  const Index children = nodes_[index].children = std::ssize(nodes_);
  nodes_.push_back({first, half});
  nodes_.push_back({first + half, count - half});
  packs_.resize(offset + 2 * width);
  Vector childLows;
  Vector childHighs;
  for (int child = 0; child < 2; ++child) {
    build(children + child, points, childLows, childHighs);
    for (Index j = 0; j < width; ++j) {
      packs_[offset + 2 * j][child] = childLows[j];
      packs_[offset + 2 * j + 1][child] = childHighs[j];
    }
  }
}

void NeighbourTree::measure(const Node& node, const Packs& point, Leaf& leaf) const {
  constexpr Index kPacks = kLeafRows / 2;
  leaf.rows = &rows_[node.first];
  leaf.count = node.count;
  const Pack* values = packs_.data() + node.offset;
  std::array<Pack, kPacks> sums{};
  if (!sparesOne_) {
    for (const Pack coordinate : point) {
      for (Pack& sum : sums) {
        const Pack difference = *values++ - coordinate;
        sum += difference * difference;
      }
    }
    leaf.whole = leaf.least = sums;
    return;
  }
  std::array<Pack, kPacks> largest{};
  for (const Pack coordinate : point) {
    for (Index b = 0; b < kPacks; ++b) {
      const Pack difference = *values++ - coordinate;
      sums[b] += difference * difference;
      largest[b] = larger(largest[b], difference * difference);
    }
  }
  leaf.whole = sums;
  for (Index b = 0; b < kPacks; ++b) leaf.least[b] = lessLargest(sums[b], largest[b]);
}

Pack NeighbourTree::gapsToChildren(const Node& node, const Packs& point) const {
  const Pack* box = packs_.data() + node.offset;
  Pack sum{};
  Pack largest{};
  for (const Pack coordinate : point) {
    const Pack gap = larger(larger(box[0] - coordinate, coordinate - box[1]), Pack{});
    sum += gap * gap;
    largest = larger(largest, gap * gap);
    box += 2;
  }
  return sparesOne_ ? lessLargest(sum, largest) : sum;
}

}  // namespace eigenpick
