// The matrices of one node, on its open features alone, and the eliminations that its descendants have made since.
//
// M and H are conditioned on the taken features, so taking j is a step of Cholesky's algorithm on (M, H). Dropping j
// is the same step on (M⁻¹, M⁻¹H). Neither step rewrites its matrix: it computes the one column that it needs from
// the earlier ones, in O(features × steps). A descendant with a large subtree gets a frame of its own.
#pragma once

#include <vector>

#include "search/quadratic/kernels.h"

namespace eigenpick::quadratic {

/// A symmetric matrix with a stack of the columns eliminated from it.
class Elimination {
 public:
  void assign(const Matrix& matrix, Index packs);
  /// The matrix of `source` after its first `depth` eliminations, on these slots.
  void assign(const Elimination& source, Index depth, const Indices& slots, Index packs);

  /// Replaces the eliminations from `depth` on by that of a slot, and returns its column, times `scale`.
  const Pack* push(Index depth, Index slot, double scale) {
    if (depth >= room_) grow(depth + 1);
    Pack* column = &columns_[depth * packs_];
    reduceColumn(&matrix_[slot * packs_], columns_.data(), depth, slot, scale, packs_, column);
    return column;
  }

  Matrix toMatrix(Index size) const;

 private:
  void grow(Index depth);

  Index packs_ = 0;
  /// How many eliminations `columns_` can hold.
  Index room_ = 0;
  Packs matrix_;
  Packs columns_;
  Packs gathered_;
};

struct Frame {
  /// Sizes the frame for these units, all of them open.
  void open(Indices slotUnits);
  bool isOpen(Index slot) const { return lane(openMask.data(), slot) != 0; }
  void setOpen(Index slot, bool value) { lane(openMask.data(), slot) = value ? -1 : 0; }
  Indices openSlots() const;
  Indices openUnits() const;
  /// The first of `dependent` that is open, or −1.
  Index firstDependent() const;

  Indices units;
  Index packs = 0;
  std::vector<Mask> openMask;
  /// What a slot's cost of removal is multiplied by to give its priority in branching.
  Packs weights;
  Elimination forward;
  /// Empty while M is singular.
  Elimination backward;
  /// The slots to drop before M is regular. They are decided first.
  Indices dependent;
};

/// Access to the entries of a side; see kernels.h.
struct SideView {
  Pack* packs;
  Index r;

  double& diagonal(Index slot) const { return lane(packs + (slot >> 1) * (r + 1), slot & 1); }
  double& entry(Index slot, Index c) const { return (&diagonal(slot))[2 * (1 + c)]; }
  double squaredRow(Index slot) const;
  /// What taking the slot gains, on the forward side, or what dropping it costs, on the backward one.
  double worth(Index slot) const { return squaredRow(slot) / diagonal(slot); }
  void assign(const Vector& diagonal, const Matrix& rows) const;
};

}  // namespace eigenpick::quadratic
