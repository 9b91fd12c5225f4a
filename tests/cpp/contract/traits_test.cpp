// Every declared trait is true, and ties go to the lowest index.
#include "classify/predictor.h"
#include "contract/subjects.h"
#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

const Dataset kData = simulated();
const Dataset kFresh = simulated(8, 5, 2);

bool runs(const Dataset& data, const FitOptions& pipeline) {
  return refusal([&] {
           if (pipeline.classifier) fit(data, pipeline);
           for (const StepMethod& step : pipeline.steps) applyStep(fitStep(data, step), data);
         })
      .empty();
}

Dataset withCategory(Dataset data) {
  data.schema[2].levels = {"p", "q"};
  for (Index i = 0; i < data.rows(); ++i) data.x(i, 2) = i % 2;
  return data;
}

Dataset inOtherUnits(Dataset data) {
  for (Index j = 0; j < data.columns(); ++j) data.x.col(j) = data.x.col(j).array() * std::pow(4, j) + 8;
  return data;
}

/// Column 3 is a copy of column 0, which separates the classes best.
Dataset withCopy() {
  Dataset data = kData;
  data.x.col(3) = data.x.col(0);
  return data;
}

void expectNeeds(Needs needs, const FitOptions& pipeline) {
  Dataset withClasses = kData;
  withClasses.target.resize(0);
  // A correlation takes two classes.
  if (needs == Needs::Either) std::ranges::replace(withClasses.labels, 2, 1);
  const Dataset withTarget{.x = kData.x, .target = kData.target, .schema = kData.schema};
  EXPECT_EQ(runs({.x = kData.x, .schema = kData.schema}, pipeline), needs == Needs::Nothing);
  EXPECT_EQ(runs(withClasses, pipeline), needs != Needs::Target);
  EXPECT_EQ(runs(withTarget, pipeline), needs != Needs::Classes);
}

class AnyStep : public testing::TestWithParam<StepMethod> {
 protected:
  const StepMethod& step = GetParam();
  const StepTraits traits = traitsOf(step);

  RowMatrix fittedOn(const Dataset& data) const { return applyStep(fitStep(data, step), kFresh).x; }
};

TEST_P(AnyStep, TakesWhatItDeclares) {
  Dataset withGap = kData;
  withGap.x(3, 1) = kMissing;
  EXPECT_EQ(runs(withGap, pipelineOf(step)), traits.gaps);
  EXPECT_EQ(runs(withCategory(kData), pipelineOf(step)), traits.categories);
}

TEST_P(AnyStep, LearnsNoMoreThanItDeclares) {
  const RowMatrix output = fittedOn(kData);
  Dataset relabelled = kData;
  Random(2).shuffle(relabelled.labels);
  relabelled.target.reverseInPlace();
  if (traits.learns != Learning::Labels) EXPECT_EQ(distance(fittedOn(relabelled), output), 0);
  if (traits.learns == Learning::Nothing) EXPECT_EQ(distance(fittedOn(simulated(12, 5, 9)), output), 0);
  if (traits.learns == Learning::Fills) EXPECT_EQ(distance(output, kFresh.x), 0);
  for (Index j = 0; traits.learns == Learning::Scales && j < output.cols(); ++j) {
    const double factor = (output(1, j) - output(0, j)) / (kFresh.x(1, j) - kFresh.x(0, j));
    EXPECT_GT(factor, 0);
    const Vector line = output(0, j) + factor * (kFresh.x.col(j).array() - kFresh.x(0, j));
    EXPECT_LT(distance(output.col(j), line), 1e-9);
  }
}

TEST_P(AnyStep, KnowsWhereItsOutputsComeFrom) {
  const Dataset data = traits.categories ? withCategory(kData) : kData;
  StepMethod narrowing = step;
  setCount(narrowing, 2);
  const StepModel model = fitStep(data, narrowing);
  const auto [ofOutput, joint] = sourcesOf(model);
  const RowMatrix output = applyStep(model, data).x;
  ASSERT_EQ(std::ssize(ofOutput), output.cols());
  EXPECT_EQ(std::ranges::count(ofOutput, kMixed), traits.stage == StepStage::Project ? output.cols() : 0);
  if (traits.stage == StepStage::Select) EXPECT_EQ(distance(output, data.takeColumns(ofOutput).x), 0);
  // Dropping a column is selecting.
  if (traits.stage == StepStage::Prepare) EXPECT_EQ(distinct(ofOutput), firstIndices(data.columns()));
  if (traits.stage != StepStage::Prepare) EXPECT_EQ(sizeOf(step, model), 2);

  for (Index j = 0; j < data.columns(); ++j) {
    Dataset changed = data;
    changed.x.col(j).reverseInPlace();
    const RowMatrix moved = applyStep(model, changed).x;
    for (Index k = 0; k < output.cols(); ++k) {
      const bool isSource =
          ofOutput[k] == j || (contains(joint, j) && (ofOutput[k] == kMixed || contains(joint, ofOutput[k])));
      EXPECT_EQ(distance(moved.col(k), output.col(k)) > 0, isSource) << "input " << j << ", output " << k;
    }
  }
}

EIGENPICK_FOR_TABLE(AnyStep, StepMethod);

class AnyRanking : public testing::TestWithParam<RankMethod> {
 protected:
  const RankMethod method = runnable(GetParam());
  const RankingTraits traits = traitsOf(method);
};

TEST_P(AnyRanking, TakesWhatItDeclares) {
  expectNeeds(traits.needs, pipelineOf(method));
  EXPECT_EQ(runs(withCategory(kData), pipelineOf(method)), traits.categories);
}

TEST_P(AnyRanking, GivesWhatItDeclares) {
  const Ranking ranking = rank(kData, {.method = method});
  EXPECT_EQ(ranking.pValues.has_value(), traits.tests);
  // A criterion's trait speaks of subsets, and units may cancel in a single column.
  if (traits.ignoresUnits || method.index() >= std::variant_size_v<CriterionMethod>) {
    const Vector rescaled = rank(inOtherUnits(kData), {.method = method}).scores;
    EXPECT_EQ(distance(rescaled, ranking.scores) < 1e-8, traits.ignoresUnits);
  }
  Dataset negated = kData;
  negated.x *= -1;
  EXPECT_EQ(distance(rank(negated, {.method = method}).scores, -ranking.scores) < 1e-8, traits.bySize);
  for (Index count = 1; count <= kData.columns(); ++count) {
    const Indices columns = ranking.columnsAt(count);
    if (!columns.empty()) EXPECT_EQ(columns, rank(kData, {.method = method, .count = count}).features);
  }
}

TEST_P(AnyRanking, PutsTheFirstOfEqualColumnsFirst) {
  const Ranking ranking = rank(withCopy(), {.method = method, .count = 5});
  const auto place = [&](Index j) { return std::ranges::find(ranking.order, j); };
  // A method that works through components scores two copies differently.
  const bool tie = !exceeds(ranking.scores[3], ranking.scores[0]);
  EXPECT_EQ(place(0) < place(3), tie);
}

EIGENPICK_FOR_TABLE(AnyRanking, RankMethod);

class AnyCriterion : public testing::TestWithParam<CriterionMethod> {
 protected:
  const CriterionMethod method = runnable(GetParam());
  const CriterionTraits traits = traitsOf(method);

  double scoreOn(const Input& input, const Indices& subset) const {
    return score(input, {method, std::vector<ColumnRef>(subset.begin(), subset.end())});
  }
};

TEST_P(AnyCriterion, TakesWhatItDeclares) {
  expectNeeds(traits.needs, pipelineOf(method));
  const ClassMoments moments = scatter(kData);
  EXPECT_EQ(refusal([&] { scoreOn(moments, {0, 1}); }).empty(),
            traits.evidence == Evidence::Moments || traits.evidence == Evidence::Columns);
  EXPECT_EQ(scoreOn(simulated(30, 5, 7), {1, 4}) == scoreOn(kData, {1, 4}), traits.evidence == Evidence::Columns);
  EXPECT_EQ(refusal([&] { scoreOn(kData, {0, 1, 2}); }).empty(), traits.span != Span::FewerThanClasses);
  const double usual = scoreOn(kData, {1, 4});
  EXPECT_EQ(std::abs(scoreOn(inOtherUnits(kData), {1, 4}) - usual) < 1e-8 * std::abs(usual), traits.ignoresUnits);
}

TEST_P(AnyCriterion, ShrinksWhatItDeclares) {
  const auto shrinks = [&](Index rows) {
    return select(simulated(rows), {.criterion = method, .search = search::Forward(), .count = 2}).shrinkage > 0;
  };
  // Four rows leave Sw one dimension, and six leave each class one.
  EXPECT_EQ(shrinks(4), traits.inverts != Inverted::Nothing);
  EXPECT_EQ(shrinks(6), traits.inverts == Inverted::EachClass);
}

TEST_P(AnyCriterion, IsMonotoneIfItSaysSo) {
  const auto proves = [](const CriterionMethod& given) {
    return refusal([&] { select(kData, {.criterion = given, .search = search::BranchAndBound(), .count = 2}); })
        .empty();
  };
  EXPECT_EQ(proves(method), traits.monotone == Monotone::Yes);
  if (traits.monotone == Monotone::Vouched) {
    auto vouched = std::get<criterion::Custom>(method);
    vouched.monotone = true;
    EXPECT_TRUE(proves(vouched));
    return;
  }
  bool falls = false;
  for (Index a = 0; a < kData.columns(); ++a) {
    for (const Index b : without(firstIndices(kData.columns()), a))
      falls = falls || exceeds(scoreOn(kData, {a}), scoreOn(kData, sorted({a, b})));
  }
  EXPECT_EQ(falls, traits.monotone == Monotone::No);
}

TEST_P(AnyCriterion, UpdatesAsItScoresDirectly) {
  const Index size = traits.span == Span::FewerThanClasses ? 2 : 5;
  const Dataset data = kData.takeColumns(firstIndices(size));
  for (const SearchMethod& search : {SearchMethod(search::Forward()), SearchMethod(search::Backward())}) {
    const Selection selection = select(data, {.criterion = method, .search = search, .count = size / 2, .trace = true});
    for (const TraceStep& step : selection.trace->steps) {
      for (Index i = 0; i < step.scores.size(); ++i) {
        const Index j = step.candidates[i];
        const double direct =
            scoreOn(data, step.action == Action::Add ? with(step.features, j) : without(step.features, j));
        EXPECT_NEAR(step.scores[i], direct, 1e-8 * (1 + std::abs(direct)));
      }
    }
  }
}

EIGENPICK_FOR_TABLE(AnyCriterion, CriterionMethod);

class AnySearch : public testing::TestWithParam<SearchMethod> {};

TEST_P(AnySearch, IsOfTheKindThatItDeclares) {
  const SearchTraits traits = traitsOf(GetParam());
  const Selection selection = select(kData, {.search = GetParam(), .count = 2});
  EXPECT_EQ(selection.optimal, traits.kind == SearchKind::Exact);
  EXPECT_EQ(selection.upperBound.has_value(), traits.bounds);
  for (Index a = 0; selection.optimal && a < kData.columns(); ++a) {
    for (Index b = 0; b < a; ++b) EXPECT_FALSE(exceeds(score(kData, {.features = {{a, b}}}), selection.score));
  }
  const Selection sized = select(kData.takeColumns({0, 1, 2}), {.search = GetParam()});
  EXPECT_EQ(sized.sizeScores->size(), 3);

  const CostEstimate cost = estimate(kData, {.search = GetParam(), .count = 2});
  EXPECT_GT(cost.evaluations, 0);
  if (cost.certainty == Certainty::Exact) EXPECT_EQ(cost.evaluations, selection.evaluations);
}

TEST_P(AnySearch, TakesOrRemovesTheFirstOfEqualColumns) {
  const Selection selection = select(withCopy().takeColumns({0, 3}), {.search = GetParam(), .count = 1});
  const bool removed = selection.path.front().size == 2;
  EXPECT_EQ(selection.features, Indices{removed ? 1 : 0});
}

EIGENPICK_FOR_TABLE(AnySearch, SearchMethod);

class AnyPredictor : public testing::TestWithParam<PredictorMethod> {
 protected:
  const FitOptions pipeline = pipelineOf(GetParam());
  const PredictorTraits traits = traitsOf(GetParam());
};

TEST_P(AnyPredictor, TakesWhatItDeclares) {
  expectNeeds(traits.needs, pipeline);
  const RowMatrix usual = outputOf(fit(kData, pipeline), kFresh);
  const auto ignoresUnits = [&](const Dataset& data) {
    const RowMatrix rescaled = outputOf(fit(inOtherUnits(data), pipeline), inOtherUnits(kFresh));
    return distance(rescaled, outputOf(fit(data, pipeline), kFresh)) < 1e-8;
  };
  // A model that regularises may do so only where there is nothing to find.
  Dataset noise = kData;
  Random(1).shuffle(noise.labels);
  EXPECT_EQ(ignoresUnits(kData) && ignoresUnits(noise), traits.ignoresUnits);
  if (traits.needs != Needs::Target) EXPECT_LT((usual.rowwise().sum().array() - 1).abs().maxCoeff(), 1e-12);
}

TEST_P(AnyPredictor, LeavesOneOutAsRefitsDo) {
  const RowMatrix quick = predictWithoutRefits({kData, responseFor(GetParam(), kData), false, {}}, GetParam());
  for (Index i = 0; i < kData.rows(); ++i) {
    if (std::isnan(quick(i, 0))) continue;
    const Pipeline others = fit(kData.takeRows(without(firstIndices(kData.rows()), i)), pipeline);
    EXPECT_LT(distance(quick.row(i), outputOf(others, kData.takeRows({i}))), 1e-9);
  }
}

TEST_P(AnyPredictor, GivesATieToTheFirstClass) {
  // Random draws leave no exact tie.
  if (traits.isRandom) return;
  // The classes have the same rows.
  const Dataset twins{
      RowMatrix{{1}, {2}, {4}, {1}, {2}, {4}}, {1, 1, 1, 0, 0, 0}, {"first", "second"}, Vector::LinSpaced(6, 0, 5)};
  const Prediction prediction = predict(fit(twins, pipeline), {RowMatrix{{2}}});
  EXPECT_EQ(prediction.labels, traits.needs == Needs::Target ? std::vector<Label>() : std::vector<Label>{"first"});
}

EIGENPICK_FOR_TABLE(AnyPredictor, PredictorMethod);

}  // namespace
}  // namespace eigenpick
