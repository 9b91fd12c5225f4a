#include "svm/svm.h"

#include <gtest/gtest.h>

#include "svm/interior_point.h"
#include "svm/solver.h"
#include "tables.h"

namespace eigenpick::svm {
namespace {

TEST(Kernel, MatchesItsDefinitionByRowsAndAsAWhole) {
  const RowMatrix x = simulated(21, 3).x.array() - 40;
  // The larger gamma takes distances by subtraction.
  for (const double gamma : {1e-3, 0.3}) {
    const Points points(x, firstIndices(21), firstIndices(3), Kernel::rbf(gamma));
    const Eigen::MatrixXf whole = wholeMatrix(points, {});
    Floats row(2 * kStrip);
    for (Index i = 0; i < 21; ++i) {
      points.row(i, row.data());
      for (Index j = 0; j < 21; ++j) {
        EXPECT_NEAR(row[j], std::exp(-gamma * (x.row(i) - x.row(j)).squaredNorm()), 1e-5);
        EXPECT_NEAR(whole(i, j), row[j], 1e-6);
      }
    }
  }
}

TEST(RowCache, DropsTheLeastRecentlyUsedRow) {
  Indices computed;
  RowCache cache;
  cache.reset(5, 2.0 * kStrip * sizeof(float), [&](Index i, float* out) {
    computed.push_back(i);
    std::fill_n(out, 5, i);
  });
  for (const Index i : {0, 1, 0, 2, 0, 1}) EXPECT_EQ(cache.row(i)[4], i);
  EXPECT_EQ(computed, (Indices{0, 1, 2, 1}));
}

TEST(InteriorPoint, FindsTheWidestMargin) {
  const Matrix rows{{-3000, 1000, 5000, 9000}, {1, 1, 1, 1}};
  const auto solution = solveInterior(rows, {{0, -1, 1, 1}, {1, -1, 1, 1}, {2, 1, 1, 1}, {3, 1, 1, 1}}, {});
  ASSERT_TRUE(solution);
  EXPECT_NEAR(solution->plane[0], 1 / 2000.0, 1e-9);
  EXPECT_NEAR(solution->plane[1], -1.5, 1e-6);
}

TEST(Svm, PredictsEachSettingAsItsOwnFitDoes) {
  const Dataset data = simulated(60);
  const Dataset fresh = simulated(20, 5, 2);
  std::vector<classifier::Svm> settings =
      gridOf(classifier::Svm{.c = std::vector{1.0, 30.0}, .gamma = std::vector{0.01, 0.1}});
  settings.push_back({.kernel = SvmKernel::Linear});
  const OnProgress none;
  for (const Response by : {Response::Classes, Response::Target}) {
    Warnings warnings;
    const Examples examples{data, by, warnings};
    const Queries queries{fresh.x, classCountOf(data, by), none};
    const auto together = classifier::Svm::predictEach(settings, examples, queries);
    for (std::size_t k = 0; k < settings.size(); ++k)
      EXPECT_EQ(distance(together[k], settings[k].fit(examples).predict(queries)), 0);
  }
}

TEST(Svm, ReportsRisingProgress) {
  std::vector<double> fractions;
  Warnings warnings;
  const OnProgress record = [&](const Progress& progress) { fractions.push_back(progress.fraction); };
  classifier::Svm().fit({simulated(1000, 2), Response::Classes, warnings, record});
  EXPECT_TRUE(fractions.size() > 3 && std::ranges::is_sorted(fractions) && fractions.back() <= 1);
}

}  // namespace
}  // namespace eigenpick::svm
