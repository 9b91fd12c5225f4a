// The table of steps, and what any of them can be asked.
#pragma once

#include "pls/transform.h"
#include "prepare/impute.h"
#include "prepare/log.h"
#include "prepare/msc.h"
#include "prepare/normalize.h"
#include "prepare/one_hot.h"
#include "prepare/scaling.h"
#include "prepare/snv.h"
#include "rank/ranking.h"
#include "search/selection.h"
#include "transform/kl.h"
#include "transform/lda.h"
#include "transform/pca.h"

namespace eigenpick {

template <IsStep... Methods>
using StepTable = std::variant<Methods...>;

/// A `count` or `components` above what reaches the step keeps all there is, with a warning.
using StepMethod =
    StepTable<step::Impute, step::OneHot, step::Standardize, step::MinMax, step::Pareto, step::Log, step::Snv,
              step::Msc, step::Normalize, RankOptions, SelectOptions, PcaOptions, KlOptions, LdaOptions, PlsOptions>;
using Steps = std::vector<StepMethod>;

/// `transform` takes each of these alone, on the output of the steps before it.
using StepModel = ModelsOf<StepMethod>;

inline StepStage stageOf(const StepMethod& step) { return traitsOf(step).stage; }

/// The count of a step that selects or projects, if it asks for one.
std::optional<Index> countOf(const StepMethod& step);
void setCount(StepMethod& step, Index count);
Index largestCount(const StepMethod& step, const Dataset& data);

/// A selecting step's criterion, if it is one of this type; else null.
template <class Scorer>
Scorer* scorerOf(StepMethod& step) {
  return std::visit(
      []<class Method>(Method& options) -> Scorer* {
        if constexpr (Method::traits.stage == StepStage::Select) {
          if (options.scorer()) return std::get_if<Scorer>(&*options.scorer());
        }
        return nullptr;
      },
      step);
}

/// The steps for a part of `whole`: folds that a wrapper was given for all its rows are cut down to the part's.
Steps stepsFor(Steps steps, const Dataset& part, const Dataset& whole);

/// `input` holds a sound Dataset with a schema.
StepModel fitStep(const Input& input, const StepMethod& step);

/// For data whose columns stand as they did in the fit.
Dataset applyStep(const StepModel& model, const Dataset& data);

Warnings& warningsOf(StepModel& model);
Sources sourcesOf(const StepModel& model);

/// The model's own count, and its columns for another (core/step.h). The step that gave it selects or projects.
Index sizeOf(const StepMethod& step, const StepModel& model);
Indices columnsAt(const StepMethod& step, const StepModel& model, Index count);

}  // namespace eigenpick
