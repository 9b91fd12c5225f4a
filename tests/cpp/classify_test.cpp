#include <gtest/gtest.h>

#include "classify/predictor.h"
#include "tables.h"

namespace eigenpick {
namespace {

TEST(NearestNeighbours, VoteAsAPlainSearchDoes) {
  const Dataset data = simulated(70, 3);
  const Dataset queries = simulated(10, 3, 2);
  Warnings warnings;
  const RowMatrix shares = fitPredictor(data, classifier::Knn{Index{5}}, warnings).predict(queries);
  for (Index q = 0; q < queries.rows(); ++q) {
    Indices order = firstIndices(data.rows());
    std::ranges::sort(order, {}, [&](Index i) { return (data.x.row(i) - queries.x.row(q)).squaredNorm(); });
    RowMatrix votes = RowMatrix::Zero(1, 3);
    for (Index place = 0; place < 5; ++place) votes(data.labels[order[place]]) += 0.2;
    EXPECT_LT(distance(shares.row(q), votes), 1e-15);
  }
}

TEST(Discriminants, IgnoreTheOrderOfColumnsUnderShrinkage) {
  for (const Index rows : {6, 9}) {
    Dataset data = simulated(rows, 9);
    data.x.col(2) = data.x.col(0) + data.x.col(1);
    data.x.col(7) = -2 * data.x.col(4);
    const Dataset queries = simulated(10, 9, 2);
    const Indices reversed{8, 7, 6, 5, 4, 3, 2, 1, 0};
    for (const PredictorMethod& method : {PredictorMethod(classifier::Lda()), PredictorMethod(classifier::Qda())}) {
      Warnings warnings;
      const RowMatrix usual = fitPredictor(data, method, warnings).predict(queries);
      EXPECT_EQ(warnings.at(0).reason, "shrunk");
      EXPECT_LT(
          distance(fitPredictor(data.takeColumns(reversed), method, warnings).predict(queries.takeColumns(reversed)),
                   usual),
          1e-7);
    }
  }
}

}  // namespace
}  // namespace eigenpick
