#include "forest/forest.h"

#include "core/conform.h"
#include "forest/splitter.h"

namespace eigenpick {
namespace {

using namespace forest;

void addLeaf(Trees& trees, Node leaf, const Examples& examples) {
  const Dataset& data = examples.data;
  double weight = 0;
  for (const Drawn& drawn : leaf) weight += drawn.weight;
  if (examples.by == Response::Target) {
    const double origin = data.target[leaf[0].row];
    double sum = 0;
    for (const Drawn& drawn : leaf) sum += drawn.weight * (data.target[drawn.row] - origin);
    trees.nodes.push_back(-1);
    trees.values.push_back(origin + sum / weight);
    return;
  }
  if (const Index label = data.labels[leaf.front().row]; label == data.labels[leaf.back().row]) {
    trees.nodes.push_back(-1);
    trees.labels.push_back(label);
    return;
  }
  Index& code = trees.nodes.emplace_back(0);
  for (const Drawn& drawn : leaf) {
    if (code == 0 || data.labels[drawn.row] != trees.labels.back()) {
      --code;
      trees.labels.push_back(data.labels[drawn.row]);
      trees.values.push_back(0);
    }
    trees.values.back() += drawn.weight / weight;
  }
}

void addTree(Trees& trees, Splitter& splitter, const std::vector<float>& weights, const Examples& examples) {
  for (std::vector<Node> open{splitter.plant(weights)}; !open.empty();) {
    const Node node = open.back();
    open.pop_back();
    const auto split = splitter.split(node);
    if (!split) {
      addLeaf(trees, node, examples);
      continue;
    }
    const auto x = examples.data.x.col(split->column->column);
    const double middle = (x[split->below] + x[split->above]) / 2;
    trees.nodes.push_back(split->column->column);
    // Between two neighbouring doubles, the middle may round up.
    trees.thresholds.push_back(middle < x[split->above] ? middle : x[split->below]);
    open.push_back(split->upper);
    open.push_back(split->lower);
  }
}

/// Draws the rows of each tree, with replacement.
class Sampler {
 public:
  Sampler(const Examples& examples, ClassWeight rule) : weights(examples.data.rows(), 1), draws_(std::ssize(weights)) {
    if (examples.by == Response::Target || rule == ClassWeight::None) return;
    const Dataset& data = examples.data;
    const Vector ofClass = classWeights(data, rule);
    double sum = 0;
    for (Index i = 0; i < data.rows(); ++i) {
      weights[i] = ofClass[data.labels[i]];
      cumulative_.push_back(sum += weights[i]);
    }
    // Repeating a rare row barely widens its leaf, so the other classes are cut down to the smallest, as by Chen, Liaw
    // and Breiman (2004). √n rows for each keep a class of one row from starving the trees.
    const double rows = data.rows();
    const double classes = (ofClass.array() > 0).count();
    draws_ = std::lround(std::clamp(classes * std::sqrt(rows), std::min(rows, rows / ofClass.maxCoeff()), rows));
  }

  void draw(Random& random) {
    std::ranges::fill(weights, 0);
    for (Index i = 0; i < draws_; ++i) {
      if (cumulative_.empty()) {
        ++weights[random.below(std::ssize(weights))];
      } else {
        ++weights[std::ranges::lower_bound(cumulative_, random.uniform() * cumulative_.back()) - cumulative_.begin()];
      }
    }
  }

  /// How often each row was drawn. Before the first draw, they are in proportion to the rows' chances.
  std::vector<float> weights;

 private:
  Index draws_;
  /// Empty when all rows are equally likely.
  std::vector<double> cumulative_;
};

/// Links the nodes of one tree at a time, and refuses lists that do not fit together.
class TreeReader {
 public:
  struct Link {
    /// As in Trees::nodes.
    Index column;
    /// How many nodes further on a split's upper branch starts. A leaf's place in `labels`.
    Index next;
    /// A split's threshold.
    double threshold;
    /// A leaf's place in `values`.
    Index value;
  };

  TreeReader(const Trees& trees, bool hasClasses) : trees_(trees), hasClasses_(hasClasses) {}

  double fraction() const { return static_cast<double>(node_) / trees_.nodes.size(); }
  bool isDone() const { return node_ == std::ssize(trees_.nodes); }
  bool hasReadAll() const {
    return threshold_ == std::ssize(trees_.thresholds) && label_ == std::ssize(trees_.labels) &&
           value_ == std::ssize(trees_.values);
  }

  const Link* nextTree() {
    links_.clear();
    while (true) {
      requireIntact(!isDone());
      const Index code = trees_.nodes[node_++];
      if (code >= 0) {
        requireIntact(code < trees_.tolerances.size() && threshold_ < std::ssize(trees_.thresholds));
        open_.push_back(std::ssize(links_));
        links_.push_back({code, 0, trees_.thresholds[threshold_++] + trees_.tolerances[code], 0});
        continue;
      }
      links_.push_back({code, label_, 0, value_});
      requireIntact(hasClasses_ ? code >= label_ - std::ssize(trees_.labels) : code == -1);
      if (hasClasses_) label_ -= code;
      if (!hasClasses_ || code < -1) value_ -= code;
      requireIntact(value_ <= std::ssize(trees_.values));
      if (open_.empty()) return links_.data();
      links_[open_.back()].next = std::ssize(links_) - open_.back();
      open_.pop_back();
    }
  }

 private:
  const Trees& trees_;
  bool hasClasses_;
  Index node_ = 0;
  Index threshold_ = 0;
  Index label_ = 0;
  Index value_ = 0;
  std::vector<Link> links_;
  /// The splits whose upper branch is still to come.
  Indices open_;
};

}  // namespace

RowMatrix Trees::predict(const Queries& queries) const {
  const auto& [x, classCount, onProgress] = queries;
  requireIntact(!nodes.empty() && tolerances.size() == x.cols());
  for (const Index label : labels) requireIntact(label >= 0 && label < classCount);
  RowMatrix sums = RowMatrix::Zero(x.rows(), std::max<Index>(1, classCount));
  TreeReader reader(*this, classCount > 0);
  double count = 0;
  for (; !reader.isDone(); ++count) {
    if (onProgress) onProgress({reader.fraction()});
    const auto* root = reader.nextTree();
    for (Index i = 0; i < x.rows(); ++i) {
      const double* row = &x(i, 0);
      const auto* link = root;
      while (link->column >= 0) link += row[link->column] <= link->threshold ? 1 : link->next;
      if (classCount == 0) {
        sums(i, 0) += values[link->value];
      } else if (link->column == -1) {
        ++sums(i, labels[link->next]);
      } else {
        for (Index k = 0; k < -link->column; ++k) sums(i, labels[link->next + k]) += values[link->value + k];
      }
    }
  }
  requireIntact(reader.hasReadAll());
  return sums / count;
}

Trees classifier::Forest::fit(const Examples& examples) const {
  constexpr double kOnThreshold = 1e-6;
  requireRange("trees", trees, 1, kInfinity);
  const Dataset& data = examples.data;
  // A tree has at most a leaf and a split for each of the 63% of the rows that it draws.
  requireMemory(2.0 * trees * data.rows());
  Random random(seed);
  Splitter splitter(data, examples.by, Contest::ByGain, random);
  Trees model{.tolerances = Vector::Zero(data.columns())};
  for (const RankedColumn& column : splitter.columns)
    model.tolerances[column.column] = kOnThreshold * column.resolution;

  Sampler sample(examples, classWeight);
  // With nothing to split on, sampling would only add noise to the one leaf.
  if (splitter.columns.empty()) addTree(model, splitter, sample.weights, examples);
  for (Index tree = 0; tree < trees && !splitter.columns.empty(); ++tree) {
    if (examples.onProgress) examples.onProgress({static_cast<double>(tree) / trees});
    sample.draw(random);
    addTree(model, splitter, sample.weights, examples);
  }
  return model;
}

}  // namespace eigenpick
