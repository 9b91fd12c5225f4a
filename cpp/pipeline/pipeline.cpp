#include "pipeline/pipeline.h"

#include "core/requirements.h"
#include "core/warnings.h"
#include "pipeline/lineage.h"
#include "pipeline/stage.h"
#include "pipeline/tuned_steps.h"

namespace eigenpick {
namespace {

/// Announces a step, and returns it with its search or ranking, if it is one, reporting to the pipeline's callback too.
StepMethod announced(const FitOptions& options, Index position) {
  StepMethod step = options.steps[position];
  if (!options.onProgress) return step;
  const auto steps = options.steps.size() + (options.classifier ? 1.0 : 0.0);
  options.onProgress({position, position / steps});
  if (auto* search = std::get_if<SelectOptions>(&step)) {
    search->onProgress = [&options, position, steps](const SearchProgress& progress) {
      const auto& own = std::get<SelectOptions>(options.steps[position]).onProgress;
      const bool goesOn = !own || own(progress);
      return options.onProgress({position, (position + progress.fraction) / steps, progress}) && goesOn;
    };
  }
  if (auto* ranking = std::get_if<RankOptions>(&step)) {
    ranking->onProgress = [&options, position, steps, own = ranking->onProgress](const Progress& progress) {
      if (own) own(progress);
      options.onProgress({position, (position + progress.fraction) / steps});
    };
  }
  return step;
}

void addPredictor(Pipeline& model, const Dataset& data, const PredictorMethod& method) {
  Warnings warnings;
  const Index steps = std::ssize(model.steps);
  const OnProgress onProgress = [&](Progress progress) {
    if (model.options.onProgress) model.options.onProgress({steps, (steps + progress.fraction) / (steps + 1)});
  };
  model.predictor = fitPredictor(data, method, warnings, onProgress);
  model.options.classifier = method;
  addNew(model.warnings, warnings);
}

}  // namespace

Indices Pipeline::neededColumns() const {
  std::vector<Sources> sources(steps.size());
  std::ranges::transform(steps, sources.begin(), sourcesOf);
  return neededBy(sources, std::ssize(schema));
}

Dataset Pipeline::apply(const Dataset& data) const {
  Dataset result = steps.empty() ? data : applyStep(steps.front(), data);
  for (Index i = 1; i < std::ssize(steps); ++i) result = applyStep(steps[i], result);
  requireComplete(result);
  return result;
}

Pipeline fit(Dataset data, const FitOptions& given) {
  requireSound(data);
  Pipeline model;
  model.options = given;
  model.schema = data.schema = data.fullSchema();
  const FitOptions options{tunedSteps(given.steps, data, given.classifier), given.classifier, given.onProgress};

  Stage stage(std::move(data), options.steps);
  while (stage.position() < std::ssize(options.steps)) {
    StepModel& fitted = model.steps.emplace_back(stage.fit(announced(options, stage.position())));
    addNew(model.warnings, warningsOf(fitted));
    stage = stage.after(fitted);
  }
  requireComplete(stage.training());
  model.outputNames = namesOf(stage.training().schema);
  model.needed = model.neededColumns();
  if (options.classifier) {
    addPredictor(model, stage.training(), *options.classifier);
  } else if (stage.training().response() == Response::Target) {
    try {
      addPredictor(model, stage.training(), defaultPredictor(Response::Target));
    } catch (const Error&) {
      // Nobody asked for it, so the chain stands without.
      return model;
    }
  }
  return model;
}

}  // namespace eigenpick
