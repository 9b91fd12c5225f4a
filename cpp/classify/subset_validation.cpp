#include "classify/subset_validation.h"

#include <cmath>

#include "classify/folds.h"
#include "classify/predictor.h"

namespace eigenpick {

std::vector<MeanAndError> validateSubsets(const Dataset& data, const std::vector<Indices>& subsets, bool byTarget,
                                          Index seed) {
  const FoldAssignment folds = assignFolds(data, Index{5}, byTarget, seed);
  const PredictorMethod method = byTarget ? PredictorMethod(classifier::LeastSquares()) : classifier::Lda();
  double variance = 0;
  if (byTarget) {
    const Vector known = data.target(folds.training(-1));
    variance = (known.array() - known.mean()).square().mean();
  }
  std::vector<MeanAndError> results;
  for (const Indices& subset : subsets) {
    const Dataset columns = data.takeColumns(subset);
    Vector scores = Vector::Zero(folds.count);
    for (Index fold = 0; fold < folds.count; ++fold) {
      const Dataset held = columns.takeRows(folds.heldOut(fold));
      Warnings ignored;
      const RowMatrix predicted =
          fitPredictor(columns.takeRows(folds.training(fold)), method, ignored).predict(held.x, folds.heldOut(fold));
      for (Index i = 0; i < held.rows(); ++i) {
        scores[fold] += byTarget ? 1 - std::pow(predicted(i, 0) - held.target[i], 2) / variance
                                 : winner(predicted.row(i).data(), predicted.cols()) == held.labels[i];
      }
      scores[fold] /= held.rows();
    }
    results.push_back({scores.mean(), standardError(scores)});
  }
  return results;
}

}  // namespace eigenpick
