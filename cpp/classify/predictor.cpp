#include "classify/predictor.h"

#include <cmath>

#include "core/conform.h"
#include "core/requirements.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

using namespace classifier;

void toProbabilities(RowMatrix& scores, bool posterior) {
  for (Index i = 0; i < scores.rows(); ++i) {
    auto row = scores.row(i);
    const double top = row.maxCoeff();
    for (double& score : row) score = posterior ? std::exp(score - top) : exceeds(top, score) ? 0 : 1;
    row /= row.sum();
  }
}

}  // namespace

RowMatrix Predictor::predict(const RowMatrix& x, const Indices& rows) const {
  const Index classCount = std::ssize(classes);
  requireMemory(static_cast<double>(x.rows()) * classCount);
  if (neighbours) return neighbours->shares(x, classCount);
  requireIntact(discriminant && discriminant->constants.size() == std::max<Index>(1, classCount));
  RowMatrix scores = discriminant->scores(x);
  if (classCount > 0) toProbabilities(scores, discriminant->posterior);
  for (Index i = 0; i < scores.rows(); ++i) {
    if (std::isfinite(scores.row(i).sum())) continue;
    fail(ErrorCode::InvalidData, "far-outlier",
         "Row {row} is too far from the training data to score. Check its units.",
         {{"row", rows.empty() ? i : rows[i]}});
  }
  return scores;
}

Predictor fitUnchecked(const Dataset& data, const PredictorMethod& method) {
  const Index count = std::ssize(data.classes);
  const auto fromMoments = [&](auto fit) -> Predictor {
    return {data.classes, {}, fit(ClassStatistics::ofClasses(data.x, data.labels, count), count)};
  };
  return std::visit(
      Overloaded{
          [&](const Knn& knn) -> Predictor {
            requireRange("k", knn.k, 1, kInfinity);
            return {data.classes, NearestNeighbours{data.x, data.labels, knn.k}};
          },
          [&](const NearestMean&) { return fromMoments(fitNearestMean); },
          [&](const Lda&) { return fromMoments(fitLinear); },
          [&](const Qda&) { return fromMoments(fitQuadratic); },
          [&](const NaiveBayes&) { return fromMoments(fitNaiveBayes); },
          [&](const LeastSquares&) -> Predictor { return {{}, {}, fitLeastSquares(data.x, data.target)}; },
      },
      method);
}

Predictor fitPredictor(const Dataset& data, const PredictorMethod& method, Warnings& warnings) {
  const bool byTarget = std::holds_alternative<LeastSquares>(method);
  const LabelledRows labelled(data, byTarget ? LabelledRows::By::Target : LabelledRows::By::Class, warnings,
                              LabelledRows::Variety::Any);
  requireQuantities(data);
  return fitUnchecked(*labelled, method);
}

Index winner(const double* scores, Index classCount) {
  const double top = *std::max_element(scores, scores + classCount);
  Index first = 0;
  while (exceeds(top, scores[first])) ++first;
  return first;
}

Indices mostProbable(const RowMatrix& probabilities) {
  Indices classes(probabilities.rows());
  for (Index i = 0; i < probabilities.rows(); ++i)
    classes[i] = winner(probabilities.row(i).data(), probabilities.cols());
  return classes;
}

}  // namespace eigenpick
