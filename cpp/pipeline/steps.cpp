#include "pipeline/steps.h"

#include "core/conform.h"
#include "resample/resampling.h"

namespace eigenpick {
namespace {

/// Calls `ask` on the options of a step that selects or projects; for any other, gives the empty value.
template <class Result, class Table, class Ask>
Result ifCounted(Table& step, Ask ask) {
  return std::visit(
      [&]<class Method>(Method& options) {
        if constexpr (Method::traits.stage == StepStage::Prepare) {
          return Result();
        } else {
          return static_cast<Result>(ask(options));
        }
      },
      step);
}

}  // namespace

std::optional<Index> countOf(const StepMethod& step) {
  return ifCounted<std::optional<Index>>(step, [](const auto& options) { return options.countAsked(); });
}

void setCount(StepMethod& step, Index count) {
  ifCounted<void>(step, [&](auto& options) { options.askFor(count); });
}

Index sizeOf(const StepMethod& step, const StepModel& model) {
  return ifCounted<Index>(step, [&]<class Method>(const Method&) { return std::get<ModelOf<Method>>(model).size(); });
}

Indices columnsAt(const StepMethod& step, const StepModel& model, Index count) {
  return ifCounted<Indices>(
      step, [&]<class Method>(const Method&) { return std::get<ModelOf<Method>>(model).columnsAt(count); });
}

Steps stepsFor(Steps steps, const Dataset& part, const Dataset& whole) {
  for (StepMethod& step : steps) {
    auto* wrapper = scorerOf<criterion::Accuracy>(step);
    if (wrapper && wrapper->folds) wrapper->folds = foldsFor(*wrapper->folds, part, whole);
  }
  return steps;
}

Index largestCount(const StepMethod& step, const Dataset& data) {
  return ifCounted<Index>(step, [&](const auto& options) { return options.largestCount(data); });
}

StepModel fitStep(const Input& input, const StepMethod& step) {
  return std::visit(
      [&](const auto& options) -> StepModel {
        if constexpr (requires { options.fit(input); }) {
          return options.fit(input);
        } else {
          return options.fit(std::get<Dataset>(input));
        }
      },
      step);
}

Dataset applyStep(const StepModel& model, const Dataset& data) {
  return std::visit(
      [&](const auto& fitted) {
        requireIntact(std::ssize(fitted.schema) == data.columns());
        return fitted.apply(data);
      },
      model);
}

Warnings& warningsOf(StepModel& model) {
  return std::visit([](auto& fitted) -> Warnings& { return fitted.warnings; }, model);
}

Sources sourcesOf(const StepModel& model) {
  return std::visit([](const auto& fitted) { return fitted.sources(); }, model);
}

}  // namespace eigenpick
