#include <gtest/gtest.h>

#include "classify/predictor.h"
#include "core/subset.h"
#include "pls/transform.h"
#include "rank/ranking.h"
#include "tables.h"

namespace eigenpick {
namespace {

RowMatrix predictionsOf(const classifier::Pls& method, const Dataset& training, const Dataset& rows) {
  Warnings warnings;
  return fitPredictor(training, method, warnings).predict(rows);
}

TEST(Pls, LeavesOneOutOfTallAndWideTablesAsRefitsDo) {
  const classifier::Pls method{Index{3}};
  for (const Dataset& data : {simulated(20, 4), simulated(9, 14)}) {
    const RowMatrix quick = predictWithoutRefits({data, Response::Classes, false, {}}, method);
    for (Index i = 0; i < data.rows(); ++i) {
      const Dataset others = data.takeRows(without(firstIndices(data.rows()), i));
      EXPECT_LT(distance(quick.row(i), predictionsOf(method, others, data.takeRows({i}))), 1e-9);
    }
  }
}

TEST(Pls, PredictsEachCountFromOneFit) {
  const Dataset data = simulated();
  const Dataset fresh = simulated(6, 5, 2);
  const std::vector<classifier::Pls> settings{{Index{3}}, {Index{1}}, {Index{9}}};
  Warnings warnings;
  const auto each = classifier::Pls::predictEach(settings, {data, Response::Classes, warnings}, {fresh.x, 3, {}});
  for (std::size_t s = 0; s < settings.size(); ++s)
    EXPECT_LT(distance(each[s], predictionsOf(settings[s], data, fresh)), 1e-12);
}

TEST(Pls, RebuildsRowsFromAllComponents) {
  const Dataset data = simulated();
  const PlsModel model = pls(data, {.components = 5});
  EXPECT_LT(distance(model.invert(model.apply(data)).x, data.x), 1e-9);
}

TEST(Lasso, ShrinksOneColumnsCovarianceByThePenalty) {
  // The column has deviation 1, and covariance 2 with the target.
  const Dataset data{.x = RowMatrix{{-1}, {-1}, {1}, {1}}, .target = Vector{{0, 2, 4, 6}}};
  EXPECT_NEAR(rank(data, {.method = ranking::Lasso{.penalty = 0.5}}).scores[0], 1.5, 1e-8);
}

TEST(Lasso, KeepsMoreColumnsThanRowsAsAnElasticNet) {
  Dataset data = simulated(6, 30);
  EXPECT_GT(rank(data, {.method = ranking::Lasso{.penalty = 0.05, .l1Ratio = 0.05}}).size(), 12);
  data.labels.clear();
  EXPECT_GT(rank(data, {.method = ranking::Lasso{.penalty = 0.05, .l1Ratio = 0.05}}).size(), 12);
  EXPECT_LE(rank(data, {.method = ranking::Lasso{.penalty = 0.05}}).size(), 5);
}

}  // namespace
}  // namespace eigenpick
