// Rows on their way through a pipeline. Steps learn from the training rows alone, and the others follow.
#pragma once

#include <functional>
#include <memory>

#include "pipeline/steps.h"

namespace eigenpick {

/// Copies share their tables, so a pipeline can branch at any step for nothing.
class Stage {
 public:
  /// Before the first of `steps`, whose tuning sets are in the columns of `training`.
  Stage(Dataset training, const Steps& steps, SeparateSet heldOut = {});

  /// The index of the step that comes next.
  Index position() const { return position_; }
  const Dataset& training() const { return std::get<Dataset>(*training_); }
  const Dataset& heldOut() const { return *heldOut_; }

  /// The next step, or a variant of it, as it runs here: with its tuning set, and no count above what reaches it.
  StepMethod settled(StepMethod step) const;
  /// Fits it, with a warning if its count was lowered.
  StepModel fit(const StepMethod& asked) const;

  /// The stage after the next step: as fitted, or left out.
  Stage after(const StepModel& model) const;
  Stage skipping() const;

  /// The same stage with fewer columns.
  Stage narrowed(const Indices& columns) const;

 private:
  Stage mapped(const std::function<Dataset(const Dataset&)>& change) const;

  Index position_ = 0;
  std::shared_ptr<const Input> training_;
  SeparateSet heldOut_;
  /// By step.
  std::vector<SeparateSet> tuning_;
};

}  // namespace eigenpick
