// The table of predictors.
#pragma once

#include "classify/discriminant.h"
#include "classify/nearest_neighbours.h"
#include "forest/forest.h"
#include "pls/predictor.h"
#include "svm/svm.h"

namespace eigenpick {

template <IsPredictor... Methods>
using PredictorTable = std::variant<Methods...>;

/// A classifier, or a method for a `target`.
using PredictorMethod =
    PredictorTable<classifier::Knn, classifier::NearestMean, classifier::Lda, classifier::Qda, classifier::NaiveBayes,
                   classifier::Svm, classifier::Forest, classifier::Pls, classifier::LeastSquares>;

using PredictorModel = ModelsOf<PredictorMethod>;

}  // namespace eigenpick
