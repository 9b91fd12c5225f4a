// One node of the quadratic tree, and the algebra of taking and dropping its features.
//
// A step has a scalar part, which is enough for the first bounds, and a vector part, which waits until the node has
// survived them. A child shares its parent's frame and sides until it changes them.
#pragma once

#include <cmath>
#include <optional>

#include "search/quadratic/frame.h"
#include "search/quadratic/problem.h"

namespace eigenpick::quadratic {

/// What a child copies from its parent.
struct Position {
  Frame* frame = nullptr;
  /// The sides for (M, H) and (M⁻¹, M⁻¹H), and how many eliminations in the frame led to each. While M is singular
  /// there is no backward side.
  Pack* forward = nullptr;
  Pack* backward = nullptr;
  Index takes = 0;
  Index drops = 0;
  Pack* priorities = nullptr;
  Index openCount = 0;
  /// The score of the taken features, and that of the taken and open ones.
  double base = 0;
  double upper = kInfinity;
  /// Their error, relative to the largest score that entered the arithmetic.
  double error = 0;
  double largest = 0;
};

class Node : public Position {
 public:
  enum class Step { None, Take, Drop };
  /// So many drops make a new frame cheaper than going on.
  static constexpr Index kMostDrops = 24;

  explicit Node(const Problem& problem);

  void becomeRoot(const Problem& problem);

  /// Becomes the child of `parent` that takes its branch.
  void take(const Node& parent) {
    static_cast<Position&>(*this) = parent;
    inherited_ = parent.frame;
    pending = Step::None;
    close(parent.branch);
    const double pivot = forwardSide().diagonal(parent.branch);
    if (!isRegular()) error += conditioningError(pivot, forwardSide().squaredRow(parent.branch));
    if (pivot > kDependentToRounding) base += begin(Step::Take, forwardSide(), parent.branch, parent.gains());
  }

  /// Drops the branch. Past kMostDrops it is only closed, which leaves the bounds true but weaker.
  void drop() {
    close(branch);
    if (isRegular() && drops <= kMostDrops) upper -= begin(Step::Drop, backwardSide(), branch, gains());
  }

  /// Reopens what this node closed in its parent's frame.
  void leave() {
    while (closedCount_ > 0) inherited_->setOpen(closed_[--closedCount_], true);
  }

  /// Does the vector part of the pending step. After a drop, returns how many features cost more than `slack` to drop.
  Index catchUp(double slack);

  /// Whether one more feature might gain `need`, judged without storing the vector part of the pending take.
  bool mayGain(double need, double margin) {
    return pending != Step::Take || need <= 0 ||
           kernels.reaches(forward, frame->forward.push(takes, slot_, scale_), v_.data(), openMask(), need, margin, r,
                           frame->packs);
  }

  /// Gives the node a frame of its own, by way of `spare`.
  void reframe(Frame& spare);
  /// Sets up the backward side of a new frame and returns M⁻¹, unless M is singular.
  std::optional<Matrix> invert();
  /// The forward side's H.
  Matrix residuals() const;

  bool isRegular() const { return backward != nullptr; }
  SideView forwardSide() const { return {forward, r}; }
  SideView backwardSide() const { return {backward, r}; }
  const Mask* openMask() const { return frame->openMask.data(); }
  /// The lower triangle of Δ (rank_bound.h), by rows of r.
  const double* gains() const { return gains_.data(); }

  const Index r;
  const Kernels kernels;
  Step pending = Step::None;
  /// The slot to decide next.
  Index branch = -1;
  /// ‖Δ‖²_F
  double squaredGains = 0;

 private:
  void close(Index slot) {
    frame->setOpen(slot, false);
    if (frame == inherited_) closed_[closedCount_++] = slot;
    --openCount;
  }

  /// The scalar part of a step, which takes v vᵀ from Δ. Returns ‖v‖².
  double begin(Step step, SideView side, Index slot, const double* gainsBefore) {
    pending = step;
    slot_ = slot;
    scale_ = 1 / std::sqrt(side.diagonal(slot));
    const auto [length, squares] =
        kernels.deflate(&side.entry(slot, 0), scale_, gainsBefore, r, v_.data(), gains_.data());
    squaredGains = squares;
    return length;
  }

  void weigh();

  Index slot_ = 0;
  double scale_ = 0;
  std::vector<double> v_;
  std::vector<double> gains_;
  Frame* inherited_ = nullptr;
  Indices closed_;
  Index closedCount_ = 0;

  Frame ownFrame_;
  Packs ownForward_;
  Packs ownBackward_;
  Packs ownPriorities_;
};

}  // namespace eigenpick::quadratic
