#include "pipeline/stage.h"

#include "core/conform.h"

namespace eigenpick {

Stage::Stage(Dataset training, const Steps& steps, SeparateSet heldOut) : heldOut_(std::move(heldOut)) {
  for (StepMethod step : steps) {
    const auto* wrapper = scorerOf<criterion::Accuracy>(step);
    const auto tuning =
        wrapper && wrapper->tuning ? std::make_shared<Dataset>(conform(*wrapper->tuning, training.schema)) : nullptr;
    if (tuning) tuning->origin.option = "tuning";
    tuning_.emplace_back(tuning);
  }
  training_ = std::make_shared<Input>(std::move(training));
}

StepMethod Stage::settled(StepMethod step) const {
  if (auto* wrapper = scorerOf<criterion::Accuracy>(step)) wrapper->tuning = tuning_[position_];
  if (const Index count = countOf(step).value_or(0); count > 1)
    setCount(step, std::min(count, largestCount(step, training())));
  return step;
}

StepModel Stage::fit(const StepMethod& asked) const {
  const StepMethod step = settled(asked);
  StepModel model = fitStep(*training_, step);
  if (countOf(step) == countOf(asked)) return model;
  warningsOf(model).push_back(
      notice("count-lowered", R"(The "{step}" step asks for {count}, and there are only {available}.)",
             {{"step", nameOf(step)}, {"count", *countOf(asked)}, {"available", *countOf(step)}}));
  return model;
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
