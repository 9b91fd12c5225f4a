// Every kind of fitted model. Each has a `kind`, the `schema` of its input, its `outputNames`, and
// `Dataset apply(const Dataset&) const` for data that conforms to that schema.
#pragma once

#include <variant>

#include "core/dataset.h"
#include "rank/ranking.h"
#include "search/selection.h"
#include "transform/kl.h"
#include "transform/lda.h"
#include "transform/pca.h"

namespace eigenpick {

using Model = std::variant<PcaModel, KlModel, LdaModel, Ranking, Selection>;

/// Applies a model to new data, matching columns and levels by name.
Dataset transform(const Model& model, Dataset data);

}  // namespace eigenpick
