// The whole library, for C++ users. examples/cpp shows it in use.
#pragma once

#include "core/error.h"
#include "criterion/score.h"
#include "pipeline/inverse.h"
#include "pipeline/model.h"
#include "pipeline/pilot.h"
#include "pipeline/pipeline.h"
#include "rank/ranking.h"
#include "search/estimate.h"
#include "search/selection.h"
#include "transform/kl.h"
#include "transform/lda.h"
#include "transform/pca.h"
#include "transform/scatter.h"
