// The search for splits indexes raw buffers, so it runs here under the sanitizers, against the definition.
#include "forest/forest.h"

#include <gtest/gtest.h>

#include "forest/importance.h"
#include "forest/splitter.h"
#include "tables.h"

namespace eigenpick::forest {
namespace {

/// The sum of squares, of the target or of the classes' indicators, that a cut leaves. Infinite if a side is too small.
double impurityAfter(const Dataset& data, Response by, const std::vector<float>& weights, double cut) {
  const bool isTarget = by == Response::Target;
  double impurity = 0;
  for (const bool isLower : {true, false}) {
    std::vector<double> sums(data.classes.size());
    double size = 0;
    for (Index i = 0; i < data.rows(); ++i) {
      if ((data.x(i, 0) <= cut) != isLower) continue;
      const double value = isTarget ? data.target[i] : 1;
      size += weights[i];
      sums[isTarget ? 0 : data.labels[i]] += weights[i] * value;
      impurity += weights[i] * value * value;
    }
    if (size < (isTarget ? 5 : 1)) return kInfinity;
    for (const double sum : sums) impurity -= sum * sum / size;
  }
  return impurity;
}

TEST(Splitter, FindsTheBestCut) {
  // Few values are tallied densely, and very many in blocks of several words.
  for (const auto& [rows, values] : {std::pair{60, 5}, {60, 1000}, {5000, 1000000}}) {
    for (const Index classes : {1, 2, 3, 4, 5, 8, 9, 13}) {
      Random random(classes);
      Dataset data{.x = RowMatrix(rows, 1), .classes = std::vector<Label>(classes), .target = Vector(rows)};
      std::vector<float> weights(rows);
      for (Index i = 0; i < rows; ++i) {
        data.x(i, 0) = random.below(values);
        data.labels.push_back(random.below(classes));
        data.target[i] = normal(random);
        if (i < 60) weights[i] = random.below(4);
      }
      const Response by = classes == 1 ? Response::Target : Response::Classes;
      Splitter splitter(data, by, Contest::ByGain, random);
      const Dataset drawn = data.takeRows(firstIndices(60));
      double least = kInfinity;
      for (Index i = 0; i < 60; ++i) least = std::min(least, impurityAfter(drawn, by, weights, data.x(i, 0)));
      // The second search shows that the first left its tallies clean.
      for (int pass = 0; pass < 2; ++pass) {
        const auto split = splitter.split(splitter.plant(weights));
        ASSERT_TRUE(split);
        EXPECT_NEAR(impurityAfter(drawn, by, weights, data.x(split->below, 0)), least, 1e-3);
        for (const Drawn& row : split->lower) EXPECT_LE(data.x(row.row, 0), data.x(split->below, 0));
        for (const Drawn& row : split->upper) EXPECT_GE(data.x(row.row, 0), data.x(split->above, 0));
        EXPECT_LT(data.x(split->below, 0), data.x(split->above, 0));
      }
    }
  }
}

TEST(Forest, RanksAWideTableWithGroups) {
  Dataset data = simulated(60, 50);
  for (Index i = 0; i < data.rows(); ++i) {
    data.groups.push_back(i % 15 * 7);
    data.x(i, 44) += 100 * data.labels[i];
  }
  Warnings warnings;
  EXPECT_EQ(ranking::Forest{.trees = 60}.score({data, {}, {}, warnings, [](double) {}}).leaders->front(), 44);
}

}  // namespace
}  // namespace eigenpick::forest
