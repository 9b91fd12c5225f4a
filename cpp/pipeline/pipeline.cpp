#include "pipeline/pipeline.h"

#include "core/requirements.h"
#include "pipeline/stage.h"
#include "pipeline/warnings.h"

namespace eigenpick {
namespace {

/// Announces a step, and returns it with its search, if it is one, reporting to the pipeline's callback too.
Step announced(const FitOptions& options, Index position) {
  Step step = options.steps[position];
  if (!options.onProgress) return step;
  const auto steps = static_cast<double>(options.steps.size());
  options.onProgress({position, position / steps});
  if (auto* search = std::get_if<SelectOptions>(&step)) {
    search->onProgress = [&options, position, steps](const SearchProgress& progress) {
      const auto& own = std::get<SelectOptions>(options.steps[position]).onProgress;
      const bool goesOn = !own || own(progress);
      return options.onProgress({position, (position + progress.fraction) / steps, progress}) && goesOn;
    };
  }
  return step;
}

}  // namespace

Dataset Pipeline::apply(const Dataset& data) const {
  Dataset result = steps.empty() ? data : applyStep(steps.front(), data);
  for (Index i = 1; i < std::ssize(steps); ++i) result = applyStep(steps[i], result);
  requireComplete(result);
  return result;
}

Pipeline fit(Dataset data, const FitOptions& options) {
  requireSound(data);
  Pipeline model;
  model.options = options;
  auto& classifier = model.options.classifier;
  if (!classifier && data.hasTarget() && !data.hasLabels()) classifier = classifier::LeastSquares{};
  model.schema = data.schema = data.fullSchema();

  Stage stage(std::move(data), options.steps);
  while (stage.position() < std::ssize(options.steps)) {
    const StepModel& fitted = model.steps.emplace_back(stage.fit(announced(options, stage.position())));
    addNew(model.warnings, warningsOf(fitted));
    stage = stage.after(fitted);
  }
  requireComplete(stage.training());
  model.outputNames = namesOf(stage.training().schema);
  if (classifier) {
    Warnings warnings;
    model.predictor = fitPredictor(stage.training(), *classifier, warnings);
    addNew(model.warnings, warnings);
  }
  return model;
}

}  // namespace eigenpick
