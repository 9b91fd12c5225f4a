#include "search/quadratic/node.h"

#include <utility>

#include "core/cholesky.h"
#include "core/products.h"

namespace eigenpick::quadratic {
namespace {

/// Copies these slots of a side to the front of `own`, which may be that side itself.
Pack* gather(SideView from, const Indices& slots, Packs& own) {
  const SideView to{own.data(), from.r};
  for (Index i = 0; i < std::ssize(slots); ++i) {
    to.diagonal(i) = from.diagonal(slots[i]);
    for (Index c = 0; c < from.r; ++c) to.entry(i, c) = from.entry(slots[i], c);
  }
  return to.packs;
}

}  // namespace

Node::Node(const Problem& problem)
    : r(problem.h.cols()),
      kernels(Kernels::forWidth(r)),
      v_(r),
      gains_(r * r),
      closed_(problem.units.size()),
      ownForward_(packsFor(problem.h.rows()) * (r + 1)),
      ownBackward_(ownForward_.size()),
      ownPriorities_(packsFor(problem.h.rows())) {}

void Node::becomeRoot(const Problem& problem) {
  frame = &ownFrame_;
  frame->open(problem.units);
  frame->forward.assign(problem.m, frame->packs);
  forward = ownForward_.data();
  forwardSide().assign(problem.m.diagonal(), problem.h);
  openCount = std::ssize(problem.units);
  base = problem.base;
  error = problem.error;
}

Index Node::catchUp(double slack) {
  const Step step = std::exchange(pending, Step::None);
  if (step == Step::Take) {
    kernels.eliminate(forward, frame->forward.push(takes++, slot_, scale_), v_.data(), r, frame->packs,
                      ownForward_.data());
    forward = ownForward_.data();
  } else if (step == Step::Drop) {
    const Pack* before = std::exchange(backward, ownBackward_.data());
    priorities = ownPriorities_.data();
    return kernels.eliminateAndPrice(before, frame->backward.push(drops++, slot_, scale_), v_.data(),
                                     frame->weights.data(), openMask(), slack, r, frame->packs, backward, priorities);
  }
  return 0;
}

void Node::reframe(Frame& spare) {
  const Indices slots = frame->openSlots();
  spare.open(frame->openUnits());
  spare.forward.assign(frame->forward, takes, slots, spare.packs);
  forward = gather(forwardSide(), slots, ownForward_);
  if (isRegular()) {
    spare.backward.assign(frame->backward, drops, slots, spare.packs);
    backward = gather(backwardSide(), slots, ownBackward_);
  }
  std::swap(ownFrame_, spare);
  frame = &ownFrame_;
  takes = drops = 0;
  if (isRegular()) weigh();
}

Matrix Node::residuals() const {
  Matrix h(openCount, r);
  for (Index c = 0; c < r; ++c) {
    for (Index slot = 0; slot < openCount; ++slot) h(slot, c) = forwardSide().entry(slot, c);
  }
  return h;
}

std::optional<Matrix> Node::invert() {
  const Matrix m = frame->forward.toMatrix(openCount);
  frame->dependent = dependentColumns(m);
  if (!frame->dependent.empty()) return std::nullopt;
  Matrix inverse = Cholesky(m).inverse();
  const Matrix h = residuals();
  const Matrix solution = product(inverse, h);
  const Matrix gains = transposedProduct(h, solution);
  std::copy_n(gains.data(), gains.size(), gains_.begin());
  squaredGains = gains.squaredNorm();
  frame->backward.assign(inverse, frame->packs);
  backward = ownBackward_.data();
  backwardSide().assign(inverse.diagonal(), solution);
  largest = upper = base + gains.trace();
  error += kUpdateError * inverse.trace();
  weigh();
  return inverse;
}

/// Dropping a feature that is good alone, or that others stand in for, makes the next drops dearer. So such features
/// go a little ahead of their cost: by the fourth root of their gain and the eighth root of their entry in M⁻¹.
void Node::weigh() {
  priorities = ownPriorities_.data();
  const double least = 0.01 * std::abs(upper - base);
  for (Index slot = 0; slot < openCount; ++slot) {
    const double gain = least + forwardSide().worth(slot);
    const double weight = std::sqrt(std::sqrt(gain * std::sqrt(backwardSide().diagonal(slot))));
    lane(frame->weights.data(), slot) = weight;
    lane(priorities, slot) = backwardSide().worth(slot) * weight;
  }
}

}  // namespace eigenpick::quadratic
