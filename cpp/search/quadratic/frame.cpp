#include "search/quadratic/frame.h"

#include <utility>

namespace eigenpick::quadratic {

void Elimination::assign(const Matrix& matrix, Index packs) {
  packs_ = packs;
  room_ = 0;
  matrix_.assign(matrix.cols() * packs, Pack{});
  for (Index j = 0; j < matrix.cols(); ++j)
    std::copy_n(matrix.col(j).data(), matrix.rows(), &lane(&matrix_[j * packs], 0));
}

void Elimination::assign(const Elimination& source, Index depth, const Indices& slots, Index packs) {
  const Index size = std::ssize(slots);
  packs_ = packs;
  room_ = 0;
  const auto gather = [&](const Pack* from, Pack* to) {
    for (Index i = 0; i < size; ++i) lane(to, i) = lane(from, slots[i]);
    for (Index i = size; i < 2 * packs; ++i) lane(to, i) = 0;
  };
  gathered_.resize(depth * packs);
  for (Index k = 0; k < depth; ++k) gather(&source.columns_[k * source.packs_], &gathered_[k * packs]);
  matrix_.resize(size * packs);
  for (Index j = 0; j < size; ++j) {
    Pack* column = &matrix_[j * packs];
    gather(&source.matrix_[slots[j] * source.packs_], column);
    if (depth > 0) reduceColumn(column, gathered_.data(), depth, j, 1, packs, column);
  }
}

void Elimination::grow(Index depth) {
  if (std::ssize(columns_) < depth * packs_) columns_.resize(2 * depth * packs_);
  room_ = std::ssize(columns_) / packs_;
}

Matrix Elimination::toMatrix(Index size) const {
  Matrix matrix(size, size);
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i < size; ++i) matrix(i, j) = lane(&matrix_[j * packs_], i);
  }
  return matrix;
}

void Frame::open(Indices slotUnits) {
  units = std::move(slotUnits);
  packs = packsFor(std::ssize(units));
  openMask.assign(packs, Mask{});
  for (Index slot = 0; slot < std::ssize(units); ++slot) setOpen(slot, true);
  weights.assign(packs, Pack{1, 1});
  dependent.clear();
}

Indices Frame::openSlots() const {
  Indices slots;
  slots.reserve(units.size());
  for (Index slot = 0; slot < std::ssize(units); ++slot) {
    if (isOpen(slot)) slots.push_back(slot);
  }
  return slots;
}

Indices Frame::openUnits() const {
  Indices result = openSlots();
  for (Index& slot : result) slot = units[slot];
  return result;
}

Index Frame::firstDependent() const {
  const auto found = std::ranges::find_if(dependent, [&](Index slot) { return isOpen(slot); });
  return found == dependent.end() ? -1 : *found;
}

double SideView::squaredRow(Index slot) const {
  double sum = 0;
  for (Index c = 0; c < r; ++c) sum += entry(slot, c) * entry(slot, c);
  return sum;
}

void SideView::assign(const Vector& diagonals, const Matrix& rows) const {
  for (Index slot = 0; slot < rows.rows(); ++slot) {
    diagonal(slot) = diagonals[slot];
    for (Index c = 0; c < r; ++c) entry(slot, c) = rows(slot, c);
  }
}

}  // namespace eigenpick::quadratic
