// A k-d tree on some columns of a table, whose leaves are stored for vector loops.
#pragma once

#include <array>

#include "core/pack.h"

namespace eigenpick {

class NeighbourTree {
 public:
  /// With `sparesOne`, distances leave out their largest term, so they bound those with any one column removed.
  NeighbourTree(const RowMatrix& x, const Indices& columns, bool sparesOne);

  static constexpr Index kLeafRows = 16;
  struct Leaf {
    const Index* rows;
    Index count;
    /// The squared distances, and the same less the spared term.
    std::array<Pack, kLeafRows / 2> whole;
    std::array<Pack, kLeafRows / 2> least;
  };

  /// Calls `visit(leaf)`, nearer leaves first, on all that may have a row within the squared radius that the last
  /// call returned. `point` has an entry for each of the columns.
  template <class Visit>
  void search(const Packs& point, Visit visit) const {
    double radius = kInfinity;
    Leaf leaf;
    std::array<std::pair<Index, double>, 40> waiting;
    Index depth = 0;
    for (waiting[depth++] = {0, 0}; depth > 0;) {
      const auto [index, gap] = waiting[--depth];
      if (gap > radius) continue;
      const Node& node = nodes_[index];
      if (node.children == 0) {
        measure(node, point, leaf);
        radius = visit(leaf);
        continue;
      }
      const Pack gaps = gapsToChildren(node, point);
      const int nearer = gaps[1] < gaps[0];
      waiting[depth++] = {node.children + 1 - nearer, gaps[1 - nearer]};
      waiting[depth++] = {node.children + nearer, gaps[nearer]};
    }
  }

 private:
  struct Node {
    Index first;
    Index count;
    /// The first of two adjacent nodes; 0 for a leaf.
    Index children = 0;
    /// Where in `packs_` a leaf has its values, column by column, or a parent its children's lows and highs.
    Index offset = 0;
  };

  void build(Index index, const RowMatrix& points, Vector& lows, Vector& highs);
  void measure(const Node& node, const Packs& point, Leaf& leaf) const;
  Pack gapsToChildren(const Node& node, const Packs& point) const;

  bool sparesOne_;
  Indices rows_;
  std::vector<Node> nodes_;
  Packs packs_;
};

}  // namespace eigenpick
