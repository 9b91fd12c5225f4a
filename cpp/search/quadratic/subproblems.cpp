// The fast tree's nodes for a criterion tr(HᵀM⁻¹H). A node is cut by the first of these that applies:
//   1. the score of the taken and open features together;
//   2. the rank bound (rank_bound.h);
//   3. more features are indispensable than places remain;
//   4. the joint cost of all the removals still owed (separableDiagonal in problem.h);
//   5. fewer features pass the rank bound singly than places remain.
// Each carries a margin for rounding that grows with the condition number.
#include "search/subproblems.h"

#include <functional>
#include <utility>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/subset.h"
#include "search/quadratic/frame.h"
#include "search/quadratic/problem.h"
#include "search/quadratic/rank_bound.h"

#ifndef TUNE
#define TUNE(i, v) v
#endif

namespace eigenpick {
namespace quadratic {
namespace {

/// A node with so many places has a subtree that repays a frame of its own.
constexpr Index kPlacesForFrame = 7;
/// So many drops make a new frame cheaper than going on.
constexpr Index kMostDrops = 24;
constexpr Index kPlacesForJointCost = 4;

/// Where a node stands. A child starts as a copy of its parent's.
struct Position {
  Frame* frame;
  /// The sides for (M, H) and (M⁻¹, M⁻¹H), which an ancestor may own, and the eliminations that led to them.
  Pack* forward;
  Pack* backward;
  Pack* priorities;
  Index takes;
  Index drops;
  Index openCount;
  /// The score of the taken features, that of the taken and open ones, and their relative error.
  double base;
  double upper;
  double error;
};

struct Level : Position {
  /// The last step, whose vector work waits until the node has survived the scalar bounds.
  enum class Pending { None, Take, Drop } pending;
  Index slot;
  double scale;
  std::vector<double> v;

  Index takenUnit;
  Index branch;
  /// Δ of rank_bound.h.
  std::vector<double> gains;
  /// The slots that this level closed in its parent's frame.
  Indices closed;
  Frame* inherited;

  Frame ownFrame;
  Packs ownForward;
  Packs ownBackward;
  Packs ownPriorities;
};

class QuadraticSubproblems : public Subproblems {
 public:
  QuadraticSubproblems(Observer& observer, Problem problem)
      : observer_(observer),
        r_(problem.h.cols()),
        kernels_(Kernels::forWidth(r_)),
        spares_(std::move(problem.spares)),
        levels_(observer.places),
        top_(levels_.data()),
        separable_(Vector::Zero(observer.units)) {
    Level& root = *top_;
    root.ownFrame.open(problem.units);
    const Index packs = root.ownFrame.packs;
    for (Level& level : levels_) {
      level.v.resize(r_);
      level.gains.resize(r_ * r_);
      level.ownForward.resize(packs * (r_ + 1));
      level.ownBackward.resize(packs * (r_ + 1));
      level.ownPriorities.resize(packs);
    }
    static_cast<Position&>(root) = {
        &root.ownFrame, root.ownForward.data(), nullptr, nullptr, 0, 0, std::ssize(problem.units), problem.base,
        kInfinity,      problem.error};
    root.ownFrame.forward.assign(problem.m, packs);
    side(root.forward).assign(problem.m.diagonal(), problem.h);
    invert();
  }

  Verdict examine() override {
    const double threshold = observer_.board().threshold();
    double bound = scalarBound();
    if (bound < threshold) return {bound};
    Level& level = *top_;
    const bool isNew = level.pending == Level::Pending::Take;
    if (!catchUp(threshold) || !hasViableCompletion(threshold)) return {std::nextafter(threshold, -kInfinity)};
    if (isRegular() && places() >= kPlacesForJointCost) bound = std::min(bound, level.upper - jointCost() + margin());
    if (bound < threshold) return {bound};
    if (places() >= 3 && (isRegular() ? level.drops >= kMostDrops || (isNew && places() >= kPlacesForFrame)
                                      : isNew || firstDependent() < 0)) {
      reframe();
    }
    level.branch = isRegular() ? highestOpen(level.priorities, level.frame->openMask.data(), level.frame->packs)
                               : firstDependent();
    if (level.branch < 0) level.branch = level.frame->openSlots().front();
    return {bound, level.frame->units[level.branch]};
  }

  bool enumerate() override {
    if (places() > 1) return false;
    const double threshold = observer_.board().threshold();
    if (scalarBound() < threshold || !catchUp(threshold)) return true;
    const Level& level = *top_;
    const double error = margin();
    const double need = threshold - level.base - error;
    if (need > 0 && !kernels_.reaches(level.forward, level.frame->openMask.data(), need, error, r_, level.frame->packs))
      return true;
    for (const Index slot : level.frame->openSlots()) {
      const double pivot = side(level.forward).diagonal(slot) - level.error;
      const double gain = pivot > 0 ? (side(level.forward).squaredRow(slot) + error) / pivot : kInfinity;
      if (gain >= need) observer_.offer(with(taken(), level.frame->units[slot]), level.base + gain + error);
    }
    return true;
  }

  void take(Index unit) override {
    const Level& parent = *top_++;
    Level& level = *top_;
    static_cast<Position&>(level) = parent;
    level.takenUnit = unit;
    level.inherited = parent.frame;
    level.closed.clear();
    level.pending = Level::Pending::None;
    close(parent.branch);
    const SideView from = side(level.forward);
    const double pivot = from.diagonal(parent.branch);
    if (!isRegular()) level.error += conditioningError(pivot, from.squaredRow(parent.branch));
    if (pivot > kLeastPivot) level.base += beginStep(Level::Pending::Take, from, parent.branch, parent.gains.data());
  }

  void pop() override {
    for (const Index slot : top_->closed) top_->inherited->setOpen(slot, true);
    --top_;
  }

  /// A drop that is not eliminated leaves the bounds true, only weaker.
  void drop(Index /*unit*/) override {
    Level& level = *top_;
    close(level.branch);
    if (!isRegular() || level.drops > kMostDrops) return;
    level.upper -= beginStep(Level::Pending::Drop, side(level.backward), level.branch, level.gains.data());
  }

  /// Brings in the spare units: each good subset with one is a swap away from a subset that is at least as good.
  void finish() override {
    std::vector<Indices> expanded;
    for (Index i = 0; !spares_.empty() && i < std::ssize(observer_.board().entries()); ++i) {
      const Indices subset = observer_.board().entries()[i].features;
      if (std::ranges::count(expanded, subset) > 0) continue;
      expanded.push_back(subset);
      const Indices candidates = difference(spares_, subset);
      for (const Index leaving : subset) {
        const Indices rest = without(subset, leaving);
        observer_.spend(candidates.size());
        observer_.offerAll(rest, candidates, Action::Add,
                           observer_.criterion.scoreAdditions(rest, candidates, {.upperBounds = true}));
      }
      i = -1;
    }
  }

  Indices taken() const override {
    Indices units;
    for (const Level* level = levels_.data() + 1; level <= top_; ++level) units.push_back(level->takenUnit);
    return sorted(std::move(units));
  }

  Indices open() const override {
    Indices units = top_->frame->openSlots();
    for (Index& slot : units) slot = top_->frame->units[slot];
    return units;
  }

  Index openCount() const override { return top_->openCount; }

 private:
  Index places() const { return observer_.places - (top_ - levels_.data()); }
  bool isRegular() const { return top_->backward != nullptr; }
  SideView side(Pack* packs) const { return {packs, r_}; }
  double margin() const {
    return top_->error * (1 + (isRegular() ? scale_ : 2 * top_->base + std::max(0.0, observer_.board().threshold())));
  }

  void close(Index slot) {
    top_->frame->setOpen(slot, false);
    if (top_->frame == top_->inherited) top_->closed.push_back(slot);
    --top_->openCount;
  }

  Index firstDependent() const {
    const Indices& dependent = top_->frame->dependent;
    const auto found = std::ranges::find_if(dependent, [&](Index slot) { return top_->frame->isOpen(slot); });
    return found == dependent.end() ? -1 : *found;
  }

  /// The scalar part of a take or a drop, both of which take v vᵀ from Δ. Returns ‖v‖².
  double beginStep(Level::Pending step, SideView from, Index slot, const double* gains) {
    Level& level = *top_;
    level.pending = step;
    level.slot = slot;
    level.scale = 1 / std::sqrt(from.diagonal(slot));
    double* v = level.v.data();
    double length = 0;
    for (Index a = 0; a < r_; ++a) {
      v[a] = from.entry(slot, a) * level.scale;
      length += v[a] * v[a];
      for (Index b = 0; b <= a; ++b) level.gains[a * r_ + b] = gains[a * r_ + b] - v[a] * v[b];
    }
    return length;
  }

  double squaredGains() const {
    double sum = 0;
    for (Index a = 0; a < r_; ++a) {
      const double* row = &top_->gains[a * r_];
      for (Index b = 0; b < a; ++b) sum += 2 * row[b] * row[b];
      sum += row[a] * row[a];
    }
    return sum;
  }

  /// The square root in the rank bound can turn rounding of 10⁻¹⁶ into 10⁻⁸.
  double rankMargin() const { return 4 * margin() + 1e-7 * scale_; }

  double scalarBound() {
    if (!isRegular()) return kInfinity;
    const Level& level = *top_;
    const double bound = level.upper + margin();
    if (places() > r_ || r_ == 1) return bound;
    squares_ = squaredGains();
    if (places() == r_) return bound;
    return std::min(bound, level.base + largestSum(level.upper - level.base, squares_, r_, places()) + rankMargin());
  }

  /// Does the vector part of the last step. Returns false if more features are indispensable than places remain.
  bool catchUp(double threshold) {
    Level& level = *top_;
    Frame& frame = *level.frame;
    const Level::Pending step = std::exchange(level.pending, Level::Pending::None);
    observer_.spend(level.openCount);
    if (step == Level::Pending::Take) {
      const Pack* l = frame.forward.push(level.takes++, level.slot, level.scale);
      kernels_.eliminate(level.forward, l, level.v.data(), r_, frame.packs, level.ownForward.data());
      level.forward = level.ownForward.data();
    } else if (step == Level::Pending::Drop) {
      const Pack* l = frame.backward.push(level.drops++, level.slot, level.scale);
      kernels_.eliminate(level.backward, l, level.v.data(), r_, frame.packs, level.ownBackward.data());
      level.backward = level.ownBackward.data();
      return price(level.upper + 2 * margin() - threshold) <= places();
    }
    return true;
  }

  Index price(double slack) {
    Level& level = *top_;
    level.priorities = level.ownPriorities.data();
    return kernels_.price(level.backward, level.frame->weights.data(), level.frame->openMask.data(), slack, r_,
                          level.frame->packs, level.priorities);
  }

  bool hasViableCompletion(double threshold) const {
    const Level& level = *top_;
    if (!isRegular() || places() > r_ || places() < 2) return true;
    const Screen screen{level.gains.data(), level.upper - level.base, squares_, places() - 1,
                        threshold - level.base - rankMargin()};
    // A useless feature passes unless this holds, and then so do too many.
    if (largestSum(screen.trace, screen.squares, r_, screen.others) >= screen.need) return true;
    return kernels_.countViable(level.forward, level.frame->openMask.data(), screen, r_, level.frame->packs) >=
           places();
  }

  double jointCost() {
    const Frame& frame = *top_->frame;
    costs_.clear();
    for (Index slot = 0; slot < std::ssize(frame.units); ++slot) {
      if (frame.isOpen(slot)) costs_.push_back(separable_[frame.units[slot]] * side(top_->backward).squaredRow(slot));
    }
    std::ranges::nth_element(costs_, costs_.end() - places());
    return std::accumulate(costs_.begin(), costs_.end() - places(), 0.0);
  }

  void gather(Pack*& packs, Packs& own, const Indices& slots) {
    const SideView from = side(packs);
    const SideView to = side(packs = own.data());
    for (Index i = 0; i < std::ssize(slots); ++i) {
      to.diagonal(i) = from.diagonal(slots[i]);
      for (Index c = 0; c < r_; ++c) to.entry(i, c) = from.entry(slots[i], c);
    }
  }

  /// Gives the top node a frame of its own.
  void reframe() {
    Level& level = *top_;
    const Frame& from = *level.frame;
    const Indices slots = from.openSlots();
    spareFrame_.open(open());
    spareFrame_.forward.assign(from.forward, level.takes, slots, spareFrame_.packs);
    gather(level.forward, level.ownForward, slots);
    if (isRegular()) {
      spareFrame_.backward.assign(from.backward, level.drops, slots, spareFrame_.packs);
      gather(level.backward, level.ownBackward, slots);
    }
    std::swap(level.ownFrame, spareFrame_);
    level.frame = &level.ownFrame;
    level.takes = level.drops = 0;
    if (isRegular()) {
      weigh();
    } else {
      invert();
    }
  }

  /// Sets up the backward side of a new frame, unless its M is singular.
  void invert() {
    Level& level = *top_;
    Frame& frame = *level.frame;
    const Matrix m = frame.forward.toMatrix(level.openCount);
    frame.dependent = dependentColumns(m);
    if (!frame.dependent.empty()) return;
    Matrix h(level.openCount, r_);
    for (Index c = 0; c < r_; ++c) {
      for (Index slot = 0; slot < h.rows(); ++slot) h(slot, c) = side(level.forward).entry(slot, c);
    }
    const Matrix inverse = Cholesky(m).inverse();
    const Matrix solution = product(inverse, h);
    const Matrix gains = transposedProduct(h, solution);
    std::copy_n(gains.data(), gains.size(), level.gains.begin());
    frame.backward.assign(inverse, frame.packs);
    side(level.backward = level.ownBackward.data()).assign(inverse.diagonal(), solution);
    level.upper = level.base + gains.trace();
    level.error += kRounding * inverse.trace();
    scale_ = std::max(scale_, level.upper);
    separable_(frame.units) = separableDiagonal(m, inverse);
    weigh();
  }

  void weigh() {
    Level& level = *top_;
    for (Index slot = 0; slot < level.openCount; ++slot) {
      const double gain = side(level.forward).squaredRow(slot) / side(level.forward).diagonal(slot);
      lane(level.frame->weights.data(), slot) =
          std::pow(gain + TUNE(0, 0.01) * std::abs(level.upper - level.base), TUNE(1, 0.2)) *
          std::pow(side(level.backward).diagonal(slot), TUNE(2, 0.1));
    }
    price(kInfinity);
  }

  Observer& observer_;
  Index r_;
  Kernels kernels_;
  Indices spares_;
  std::vector<Level> levels_;
  Level* top_;
  Frame spareFrame_;
  /// D of separableDiagonal, by unit.
  Vector separable_;
  /// The largest score that an inverse has been computed for, to which errors are relative.
  double scale_ = 0;
  /// ‖Δ‖²_F of the top node.
  double squares_ = 0;
  std::vector<double> costs_;
};

}  // namespace
}  // namespace quadratic

std::unique_ptr<Subproblems> makeSubproblems(Observer& observer) {
  // One place needs no tree, nor the whole matrix.
  if (observer.places > 1 && observer.units <= quadratic::kMostSlots) {
    if (auto form = observer.criterion.quadraticForm(firstIndices(observer.units))) {
      quadratic::Problem problem(std::move(*form));
      if (std::ssize(problem.units) > observer.places) {
        return std::make_unique<quadratic::QuadraticSubproblems>(observer, std::move(problem));
      }
    }
  }
  return monotoneSubproblems(observer);
}

}  // namespace eigenpick
