#include "pipeline/stage.h"

#include "core/conform.h"

namespace eigenpick {

Stage::Stage(Dataset training, const Steps& steps, SeparateSet heldOut) : heldOut_(std::move(heldOut)) {
  for (Step step : steps) {
    const auto* wrapper = wrapperOf(step);
    const bool tunes = wrapper && wrapper->tuning;
    tuning_.push_back(tunes ? std::make_shared<Dataset>(conform(*wrapper->tuning, training.schema)) : nullptr);
  }
  training_ = std::make_shared<Input>(std::move(training));
}

StepModel Stage::fit(Step step) const {
  if (auto* wrapper = wrapperOf(step)) wrapper->tuning = tuning_[position_];
  return fitStep(*training_, std::move(step));
}

Stage Stage::after(const StepModel& model) const {
  return skipping().mapped([&](const Dataset& data) { return applyStep(model, data); });
}

Stage Stage::skipping() const {
  Stage next = *this;
  next.tuning_[next.position_++].reset();
  return next;
}

Stage Stage::narrowed(const Indices& columns) const {
  return mapped([&](const Dataset& data) { return data.takeColumns(columns); });
}

Stage Stage::mapped(const std::function<Dataset(const Dataset&)>& change) const {
  Stage next = *this;
  next.training_ = std::make_shared<Input>(change(training()));
  if (heldOut_) next.heldOut_ = std::make_shared<Dataset>(change(*heldOut_));
  for (SeparateSet& set : next.tuning_) {
    if (set) set = std::make_shared<Dataset>(change(*set));
  }
  return next;
}

}  // namespace eigenpick
