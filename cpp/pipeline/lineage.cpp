#include "pipeline/lineage.h"

#include <ranges>

#include "core/conform.h"
#include "core/subset.h"

namespace eigenpick {

void Lineage::follow(const Sources& sources) {
  isMixed_ = isMixed_ || std::ranges::count(sources.ofOutput, kMixed) > 0;
  if (isMixed_) return;
  Indices next = sources.ofOutput;
  for (Index& j : next) j = ofColumn_[j];
  ofColumn_ = std::move(next);
}

Indices Lineage::kept() const { return distinct(ofColumn_); }

Indices neededBy(const std::vector<Sources>& steps, Index columns) {
  Indices needed = firstIndices(steps.empty() ? columns : std::ssize(steps.back().ofOutput));
  for (const Sources& step : std::views::reverse(steps)) {
    bool needsJoint = false;
    for (Index& j : needed) {
      requireIntact(j >= 0 && j < std::ssize(step.ofOutput));
      j = step.ofOutput[j];
      needsJoint = needsJoint || j == kMixed || contains(step.joint, j);
    }
    std::erase(needed, kMixed);
    if (needsJoint) needed.insert(needed.end(), step.joint.begin(), step.joint.end());
    needed = distinct(std::move(needed));
  }
  requireIntact(needed.empty() || (needed.front() >= 0 && needed.back() < columns));
  return needed;
}

}  // namespace eigenpick
