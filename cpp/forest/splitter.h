// Finds the best split of a tree's node, among columns drawn at random.
//
// Gini impurity is the sum of squares of the classes' 0/1 indicators, so one formula serves classes and targets. With d
// the sum of the lower side's deviations from the node's mean, a split removes n |d|² / (n₁ n₂). Nothing is sorted:
// rows are added up by rank, and a bitmap lists the ranks that were met, in order.
#pragma once

#include <optional>
#include <span>

#include "core/dataset.h"
#include "core/pack.h"
#include "core/random.h"
#include "forest/ranks.h"

namespace eigenpick::forest {

/// A row, and how often it is in a tree's sample.
struct Drawn {
  std::int32_t row;
  float weight;
};

/// The rows of a node. Those of one class stay together.
using Node = std::span<Drawn>;

struct Split {
  const RankedColumn* column;
  Node lower, upper;
  /// The rows nearest to the cut, on each side.
  Index below, above;
};

/// How the candidate columns of a node compete.
enum class Contest {
  ByGain,
  /// Trying c cuts raises a column's best gain by chance, by about ln(c) I / (m √(K − 1)) in a node of m rows, K
  /// classes and impurity I. That much is taken off, so that noise with many values wins no more often than noise with
  /// two.
  Handicapped,
};

class Splitter {
 public:
  Splitter(const Dataset& data, Response by, Contest contest, Random& random);

  /// The root of a tree that has each row so many times. It holds until the next call.
  Node plant(const std::vector<float>& weights);

  /// Rearranges the node into its two sides. Nothing for a leaf.
  std::optional<Split> split(Node node);

  std::vector<RankedColumn> columns;
  /// The positions in `columns` that splits draw from.
  Indices pool;

 private:
  using Counts = float __attribute__((vector_size(16)));
  static constexpr Index kLanes = 4;

  struct Cut {
    /// |d|² / (n₁ n₂).
    double gain = -1;
    /// The gain, less the column's handicap.
    double merit = -1;
    /// The last rank of the lower side.
    Index rank = 0;
    const RankedColumn* column = nullptr;
  };

  /// Sums up a node for the searches. Returns the gain of a split into pure sides, which is 0 if there is none to make.
  double describeTarget(Node node);
  double describeClasses(Node node);

  /// Calls `add(place in the node, rank)` for each row, and returns ascending ranks among which are all that it met.
  template <class Add>
  std::span<const Rank> tally(Node node, const RankedColumn& column, Add add);

  /// Improves on `best_` if it can. For a target or two classes, where d is one number.
  void searchSums(Node node, const RankedColumn& column);
  /// For more classes, in so many Counts, or in `width_` of them for 0.
  template <Index Width>
  void searchCounts(Node node, const RankedColumn& column);

  Split divide(Node node);

  const Dataset& data_;
  bool hasClasses_;
  Random& random_;
  Indices rowsByClass_;
  std::vector<Drawn> sample_, spare_;
  /// ln(c) for each number of ranks, or zeros.
  std::vector<double> handicaps_;

  // The node at hand.
  double weight_ = 0;
  Cut best_;
  /// I / (m √(K − 1)).
  double chanceGain_ = 0;
  /// For each row: its weight, and that times its deviation.
  Packs deviations_;
  /// For each row: the place of its class among those of the node.
  Indices slots_;
  /// 0 where `deviations_` serve.
  Index width_ = 0;
  std::vector<Counts> shares_, running_;

  // By rank, and all zero between searches.
  Packs sums_;
  std::vector<Counts> counts_;
  std::vector<std::uint64_t> met_;

  std::vector<Rank> everyRank_, listed_;
};

}  // namespace eigenpick::forest
