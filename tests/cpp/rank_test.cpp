// The rankings index raw buffers, so they run here under the sanitizers on awkward shapes.
#include <gtest/gtest.h>

#include "core/neighbours.h"
#include "rank/mic.h"
#include "rank/mutual_information.h"
#include "rank/relieff.h"

namespace eigenpick::ranking {
namespace {

TEST(Neighbours, TiedRowsShareTheLastPlaces) {
  std::vector<Neighbour> candidates{{0, 5}, {1, 0.3, 2}, {2, 0}, {3, 0.1 + 0.2}};
  keepNearest(candidates, 2);
  std::vector<double> weights(4);
  for (const Neighbour& neighbour : candidates) weights[neighbour.row] = neighbour.weight;
  EXPECT_EQ(weights, (std::vector<double>{0, 2.0 / 3, 1, 1.0 / 3}));
}

/// A category, then columns with more and more values.
Dataset awkwardTable(Index rows, Index columns) {
  Random random(rows);
  Dataset data{.x = RowMatrix(rows, columns), .classes = {"a", "b", "c", "unused"}, .target = Vector(rows)};
  data.schema = numberedSchema("x", columns);
  data.schema[0].levels = {"p", "q", "r"};
  for (Index i = 0; i < rows; ++i) {
    data.labels.push_back(i < 3 ? i : random.below(2));
    data.target[i] = i % 7;
    for (Index j = 0; j < columns; ++j) data.x(i, j) = random.below(3 + j * j);
  }
  return data;
}

TEST(Rankings, DoNotDependOnRowOrder) {
  for (const auto [rows, columns] : {std::pair{3, 1}, {17, 2}, {33, 41}, {150, 9}}) {
    const Dataset data = awkwardTable(rows, columns);
    Indices order = firstIndices(rows);
    Random(1).shuffle(order);
    const Dataset shuffled = data.takeRows(order);
    for (const auto by : {Response::Classes, Response::Target}) {
      const auto difference = [&](const auto& method) {
        Warnings warnings;
        const auto scoresOn = [&](Dataset table) {
          if (by == Response::Target) table.labels.clear();
          return method.score({table, {}, {}, warnings, [](double) {}}).values;
        };
        return (scoresOn(data) - scoresOn(shuffled)).norm();
      };
      EXPECT_LT(difference(ReliefF()), 1e-12);
      EXPECT_LT(difference(Mic()), 1e-12);
      EXPECT_LT(difference(MutualInformation()), 1e-12);
    }
  }
}

}  // namespace
}  // namespace eigenpick::ranking
