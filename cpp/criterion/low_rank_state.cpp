#include "criterion/low_rank_state.h"

#include <utility>

#include "core/subset.h"

namespace eigenpick {
namespace {

constexpr Index kMostSteps = 256;

}  // namespace

LowRankState::LowRankState(const std::vector<Term>& terms, const Indices& columns) : copies_(columns.size()) {
  double cells = 0;
  for (const auto& [m, h] : terms) cells += 2.0 * (m->rootRows() + h.cols()) * columns.size();
  requireMemory(cells);
  for (const auto& [m, h] : terms) {
    factors.emplace_back(m->ridge(), m->root(columns), h(columns, Eigen::placeholders::all));
  }
  Indices firsts(terms[0].h.rows(), -1);
  for (const Index j : columns) {
    const Index original = terms[0].m->originalOf(j);
    if (original >= 0 && firsts[original] < 0) firsts[original] = std::ssize(originals_);
    originals_.push_back(original < 0 ? -1 : firsts[original]);
  }
}

void LowRankState::moveTo(const Indices& subset) {
  Indices copies(copies_.size());
  for (const Index j : subset) {
    if (originals_[j] >= 0) ++copies[originals_[j]];
  }
  Indices changed;
  for (Index j = 0; j < std::ssize(copies); ++j) {
    if ((copies[j] > 0) != (copies_[j] > 0)) changed.push_back(j);
  }
  copies_ = std::move(copies);
  stepsLeft_ -= std::ssize(changed);
  if (stepsLeft_ <= 0) {
    Indices members = firstIndices(std::ssize(copies_));
    std::erase_if(members, [&](Index j) { return copies_[j] == 0; });
    for (LowRankFactor& factor : factors) factor.reset(members);
    stepsLeft_ = kMostSteps;
    return;
  }
  for (LowRankFactor& factor : factors) {
    for (const Index j : changed) factor.step(j, copies_[j] > 0 ? 1 : -1);
  }
}

Indices LowRankState::places(Indices candidates, int sign) const {
  for (Index& j : candidates)
    j = originals_[j] >= 0 && copies_[originals_[j]] == (sign > 0 ? 0 : 1) ? originals_[j] : -1;
  return candidates;
}

}  // namespace eigenpick
