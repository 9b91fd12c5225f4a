#include "pipeline/tuned_steps.h"

#include "classify/tuning.h"
#include "core/requirements.h"
#include "pipeline/pipeline.h"

namespace eigenpick {
namespace {

Steps variantsOf(const StepMethod& step) {
  return std::visit(
      [](const auto& options) {
        const auto grid = gridOf(options);
        return Steps(grid.begin(), grid.end());
      },
      step);
}

}  // namespace

Steps tunedSteps(const Steps& steps, const Dataset& data, const std::optional<PredictorMethod>& predictor) {
  std::vector<Steps> grid(1);
  for (const StepMethod& step : steps) {
    const Steps variants = variantsOf(step);
    std::vector<Steps> longer;
    for (const Steps& start : grid) {
      for (const StepMethod& variant : variants) longer.emplace_back(start).push_back(variant);
    }
    grid = std::move(longer);
  }
  if (grid.size() == 1) return steps;

  const PredictorMethod method = predictor.value_or(defaultPredictor(data.response()));
  const Response by = responseFor(method, data);
  Warnings unused;
  const LabelledRows labelled(data, by, unused, LabelledRows::Variety::Any);
  return grid[bestCandidate(
      {*labelled, by, unused}, std::ssize(grid), [&](const Examples& training, const Dataset& heldOut) {
        std::vector<RowMatrix> predictions(grid.size());
        std::ranges::transform(grid, predictions.begin(), [&](const Steps& each) {
          const Pipeline model = fit(training.data, {stepsFor(each, training.data, data), method});
          return model.predictor->predict(model.apply(heldOut));
        });
        return predictions;
      })];
}

Steps firstOfEach(Steps steps) {
  for (StepMethod& step : steps) step = variantsOf(step).front();
  return steps;
}

}  // namespace eigenpick
