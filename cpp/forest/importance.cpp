#include "forest/importance.h"

#include "core/subset.h"
#include "core/ties.h"
#include "forest/splitter.h"

namespace eigenpick::ranking {
namespace {

using namespace forest;

/// The out-of-bag rows that reach a node.
using Unseen = std::span<Index>;

/// A split removes n₁ n₂ / n × |δ|² of the sum of squares, where δ is the difference between its sides' mean outcomes.
/// It was chosen for a large δ, so this takes one factor δ and the sizes from unseen rows. For noise, that δ has mean
/// 0.
class Judge {
 public:
  explicit Judge(const Supervised& problem)
      : problem_(problem), lowerShares_(problem.data().classes.size()), upperShares_(lowerShares_) {
    const Dataset& data = problem.data();
    if (problem.hasClasses) {
      for (const Index size : classSizes(data)) impurity_ -= std::pow(static_cast<double>(size) / data.rows(), 2);
    } else {
      standard_ = problem.outcome.array() - problem.outcome.mean();
      standard_ /= standard_.cwiseAbs().maxCoeff();
      impurity_ = standard_.squaredNorm() / data.rows();
    }
  }

  /// Rows with one outcome give every split below them a gain of 0.
  bool canJudge(Unseen rows) const {
    return std::ranges::any_of(rows, [&](Index row) { return problem_.outcome[row] != problem_.outcome[rows[0]]; });
  }

  /// In rows' worth of the whole table's impurity.
  double gain(const Split& split, Unseen lower, Unseen upper) {
    if (lower.empty() || upper.empty()) return 0;
    const double sizes = static_cast<double>(lower.size()) * upper.size() / (lower.size() + upper.size()) / impurity_;
    if (!problem_.hasClasses) {
      const auto target = [&](Index row) { return standard_[row]; };
      return sizes * (meanTarget(split.lower) - meanTarget(split.upper)) * (mean(lower, target) - mean(upper, target));
    }
    findShares(split.lower, lowerShares_);
    findShares(split.upper, upperShares_);
    const Index* labels = problem_.data().labels.data();
    const auto contrast = [&](Index row) { return lowerShares_[labels[row]] - upperShares_[labels[row]]; };
    return sizes * (mean(lower, contrast) - mean(upper, contrast));
  }

 private:
  template <class Value>
  static double mean(Unseen rows, Value valueOf) {
    double sum = 0;
    for (const Index row : rows) sum += valueOf(row);
    return sum / rows.size();
  }

  double meanTarget(Node node) const {
    double sum = 0;
    double total = 0;
    for (const auto [row, weight] : node) {
      sum += weight * standard_[row];
      total += weight;
    }
    return sum / total;
  }

  void findShares(Node node, std::vector<double>& shares) const {
    const Index* labels = problem_.data().labels.data();
    std::ranges::fill(shares, 0);
    double total = 0;
    for (auto drawn = node.begin(); drawn != node.end();) {
      const Index label = labels[drawn->row];
      Index count = 0;
      for (; drawn != node.end() && labels[drawn->row] == label; ++drawn) count += static_cast<Index>(drawn->weight);
      shares[label] = count;
      total += count;
    }
    for (double& share : shares) share /= total;
  }

  const Supervised& problem_;
  /// The target, centred and scaled.
  Vector standard_;
  double impurity_ = 1;
  std::vector<double> lowerShares_, upperShares_;
};

/// Draws whole groups with replacement, so that no replicate of an unseen row is in a tree's sample.
class Bootstrap {
 public:
  explicit Bootstrap(const Dataset& data) : weights(data.rows()), unitOfRow_(firstIndices(data.rows())) {
    const Indices groups = distinct(data.groups);
    // One group says nothing about which rows belong together.
    const bool byGroup = groups.size() > 1;
    counts_.resize(byGroup ? groups.size() : weights.size());
    for (Index i = 0; byGroup && i < data.rows(); ++i)
      unitOfRow_[i] = std::ranges::lower_bound(groups, data.groups[i]) - groups.begin();
  }

  void draw(Random& random) {
    std::ranges::fill(counts_, 0);
    for (std::size_t i = 0; i < counts_.size(); ++i) ++counts_[random.below(std::ssize(counts_))];
    unseen.resize(weights.size());
    Index count = 0;
    for (Index row = 0; row < std::ssize(weights); ++row) {
      weights[row] = counts_[unitOfRow_[row]];
      unseen[count] = row;
      count += weights[row] == 0 ? 1 : 0;
    }
    unseen.resize(count);
  }

  std::vector<float> weights;
  Indices unseen;

 private:
  Indices unitOfRow_;
  std::vector<float> counts_;
};

/// Moves the rows of the lower side to the front, and counts them. The cut lies halfway between two ranks.
std::size_t route(Unseen rows, const Split& split) {
  const Rank* ranks = split.column->ranks.data();
  const Index cut = (ranks[split.below] + ranks[split.above]) / 2;
  std::size_t lower = 0;
  for (Index& row : rows) {
    const bool isLower = ranks[row] <= cut;
    std::swap(row, rows[lower]);
    lower += isLower ? 1 : 0;
  }
  return lower;
}

/// Grows a tree as far as unseen rows can judge it, and adds each split's gain to its column.
void addGains(Vector& gains, Splitter& splitter, Bootstrap& sample, Judge& judge) {
  for (std::vector<std::pair<Node, Unseen>> open{{splitter.plant(sample.weights), sample.unseen}}; !open.empty();) {
    const auto [node, unseen] = open.back();
    open.pop_back();
    const auto split = judge.canJudge(unseen) ? splitter.split(node) : std::nullopt;
    if (!split) continue;
    const std::size_t lower = route(unseen, *split);
    gains[split->column->column] += judge.gain(*split, unseen.first(lower), unseen.subspan(lower));
    open.emplace_back(split->upper, unseen.subspan(lower));
    open.emplace_back(split->lower, unseen.first(lower));
  }
}

/// Puts a category's levels in a random order, which does not depend on how they were numbered.
void shuffleLevels(RankedColumn& category, Random& random) {
  Indices unused = firstIndices(category.levels);
  random.shuffle(unused);
  Indices places(category.levels, -1);
  for (Rank& rank : category.ranks) {
    if (places[rank] < 0) {
      places[rank] = unused.back();
      unused.pop_back();
    }
    rank = places[rank];
  }
}

/// Narrows the pool to the columns that have gained most. Chance settles ties, such as those of unused columns.
void keepFinalists(Splitter& splitter, const Vector& gains, Random& random) {
  constexpr Index kFinalists = 40;
  if (std::ssize(splitter.pool) <= kFinalists) return;
  Indices entrants = splitter.pool;
  random.shuffle(entrants);
  Vector merits(entrants.size());
  for (Index i = 0; i < merits.size(); ++i) merits[i] = gains[splitter.columns[entrants[i]].column];
  splitter.pool = bestFirst(merits);
  splitter.pool.resize(kFinalists);
  for (Index& place : splitter.pool) place = entrants[place];
}

}  // namespace

Scores Forest::score(const Request& request) const {
  const Supervised problem = request.supervised();
  requireRange("trees", trees, 1, kInfinity);
  const Dataset& data = problem.data();
  Random random(seed);
  Splitter splitter(data, data.response(), Contest::Handicapped, random);
  Bootstrap sample(data);
  Judge judge(problem);
  Vector gains = Vector::Zero(data.columns());
  double unseenRows = 0;
  for (Index tree = 0; tree < trees; ++tree) {
    // Among many columns, those that matter together seldom meet on a branch, and copies never compete.
    if (tree == trees - trees / 2) keepFinalists(splitter, gains, random);
    for (const Index place : splitter.pool) {
      if (data.isCategory(splitter.columns[place].column)) shuffleLevels(splitter.columns[place], random);
    }
    sample.draw(random);
    unseenRows += std::ssize(sample.unseen);
    addGains(gains, splitter, sample, judge);
    request.report((tree + 1.0) / trees);
  }
  if (!splitter.columns.empty() && (gains.array() == 0).all()) {
    request.warnings.push_back(notice("no-split-judged",
                                      "The forest could test no split on rows that its tree had not seen, so every "
                                      "feature scores 0. It needs more rows, or more groups of replicates."));
  }
  // A column that scores below 0 by chance still beats a constant.
  Vector merits = Vector::Constant(data.columns(), -kInfinity);
  for (const RankedColumn& varying : splitter.columns) merits[varying.column] = gains[varying.column];
  return {gains / std::max(1.0, unseenRows), bestFirst(merits)};
}

}  // namespace eigenpick::ranking
