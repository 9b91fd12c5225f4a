#include <gtest/gtest.h>

#include "core/random.h"
#include "criterion/score.h"
#include "search/estimate.h"
#include "search/selection.h"

namespace eigenpick {
namespace {

/// Simulated classes on correlated columns, the last three of which are a copy, a sum and a constant.
Dataset awkwardTable(Index rows, Index columns, Index classes) {
  Random random(3);
  Dataset data{RowMatrix::Zero(rows, columns)};
  for (Index c = 0; c < classes; ++c) data.classes.emplace_back(static_cast<double>(c));
  for (Index i = 0; i < rows; ++i) {
    data.labels.push_back(i % classes);
    const double shared = random.uniform();
    for (Index j = 0; j < columns - 3; ++j) data.x(i, j) = shared + random.uniform() + 0.1 * ((i % classes) * j % 5);
    data.x(i, columns - 3) = -2 * data.x(i, 0);
    data.x(i, columns - 2) = data.x(i, 1) + data.x(i, 2);
  }
  return data;
}

void expectExhaustiveAnswer(const Dataset& data, const CriterionMethod& criterion, Index count) {
  const auto run = [&](const SearchMethod& search) {
    return select(data, {.criterion = criterion, .search = search, .count = count, .keep = 3});
  };
  const Selection expected = run(search::Exhaustive());
  for (const auto tree : {search::Tree::Fast, search::Tree::Textbook}) {
    const Selection result = run(search::BranchAndBound{tree});
    ASSERT_EQ(result.subsets.size(), 3U);
    for (int i = 0; i < 3; ++i) EXPECT_EQ(result.subsets[i].features, expected.subsets[i].features);
  }
}

TEST(Search, BothTreesEqualExhaustiveSearch) {
  expectExhaustiveAnswer(awkwardTable(60, 14, 4), criterion::Fisher(), 8);
  expectExhaustiveAnswer(awkwardTable(20, 30, 2), criterion::Fisher(), 2);
  for (const CriterionMethod& method : std::initializer_list<CriterionMethod>{
           criterion::DetRatio(), criterion::Euclidean(), criterion::JeffriesMatusita(), criterion::Divergence()}) {
    expectExhaustiveAnswer(awkwardTable(45, 8, 3), method, 3);
  }
}

TEST(Search, EverySearchReportsTheScoreOfItsSubset) {
  const Dataset data = awkwardTable(45, 8, 3);
  for (const SearchMethod& search : std::initializer_list<SearchMethod>{
           search::FloatingForward(), search::FloatingBackward(), search::Individual(), search::PlusLMinusR{1, 3},
           search::Annealing{{}, 20}, search::Tabu{{}, 5}, search::Genetic{{}, 6, 5}}) {
    const Selection result = select(data, {.search = search, .count = Index{3}, .trace = true});
    const std::vector<ColumnRef> features(result.features.begin(), result.features.end());
    EXPECT_NEAR(result.score, score(data, {.features = features}), 1e-9);
  }
}

TEST(Search, WrapperRoundsEqualDirectScores) {
  const Dataset data = awkwardTable(37, 11, 3);
  for (const PredictorMethod& classifier : std::initializer_list<PredictorMethod>{
           classifier::Knn{3}, classifier::Lda(), classifier::Qda(), classifier::NaiveBayes()}) {
    const criterion::Accuracy accuracy{classifier};
    const Selection result = select(data, {.criterion = accuracy, .search = search::PlusLMinusR(), .count = Index{1}});
    EXPECT_DOUBLE_EQ(result.score, score(data, {accuracy, std::vector<ColumnRef>{result.features[0]}}));
  }
}

TEST(Search, ForwardSearchIsEstimatedExactly) {
  EXPECT_EQ(estimate(awkwardTable(30, 10, 2), {.search = search::Forward(), .count = Index{4}}).evaluations, 34);
}

}  // namespace
}  // namespace eigenpick
