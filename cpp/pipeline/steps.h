// The table of steps, and of the models that they give.
#pragma once

#include "pipeline/preparation.h"
#include "rank/ranking.h"
#include "search/selection.h"
#include "transform/kl.h"
#include "transform/lda.h"
#include "transform/pca.h"

namespace eigenpick {

using Step = std::variant<step::Impute, step::OneHot, step::Standardize, step::MinMax, step::Pareto, step::Log,
                          step::Snv, RankOptions, SelectOptions, PcaOptions, KlOptions, LdaOptions>;
using Steps = std::vector<Step>;

using StepModel = std::variant<PcaModel, KlModel, LdaModel, Ranking, Selection, ImputeModel, OneHotModel, ScaleModel,
                               LogModel, SnvModel>;

bool selects(const Step& step);
bool projects(const Step& step);

/// The `count` or `components` that a step asks for.
std::optional<Index> countOf(const Step& step);
void setCount(Step& step, Index count);

/// The `accuracy` criterion of a step, or null.
criterion::Accuracy* wrapperOf(Step& step);

/// `input` holds a sound Dataset with a schema. A count above what it offers is lowered, with a warning.
StepModel fitStep(const Input& input, Step step);

/// For data whose columns stand as they did in the fit.
Dataset applyStep(const StepModel& model, const Dataset& data);

const Warnings& warningsOf(const StepModel& model);

/// The columns that a ranking or a search kept, or null.
const Indices* keptBy(const StepModel& model);

}  // namespace eigenpick
