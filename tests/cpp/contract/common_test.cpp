// What is asked of every method, whatever its kind.
#include "contract/reflect.h"
#include "contract/subjects.h"

namespace eigenpick {
namespace {

struct Subject {
  std::string name;
  FitOptions pipeline;
  /// Whether it sees the columns' values, and not just their numbers.
  bool seesValues;
  bool isRandom;
};

template <class Table>
void addTable(const std::string& kind, std::vector<Subject>& subjects) {
  for (const Table& method : everyMethod<Table>()) {
    FitOptions pipeline = pipelineOf(method);
    const bool isCallback = !pipeline.steps.empty() && scorerOf<criterion::Custom>(pipeline.steps[0]);
    bool isRandom = false;
    if constexpr (requires { traitsOf(method).isRandom; }) isRandom = traitsOf(method).isRandom;
    subjects.push_back({testName(kind + "_" + nameOf(method)), std::move(pipeline), !isCallback, isRandom});
  }
}

std::vector<Subject> everySubject() {
  std::vector<Subject> subjects;
  addTable<StepMethod>("step", subjects);
  addTable<RankMethod>("ranking", subjects);
  addTable<CriterionMethod>("criterion", subjects);
  addTable<SearchMethod>("search", subjects);
  addTable<PredictorMethod>("predictor", subjects);
  return subjects;
}

void PrintTo(const Subject& subject, std::ostream* stream) { *stream << subject.name; }

class AnyMethod : public testing::TestWithParam<Subject> {
 protected:
  const FitOptions& pipeline = GetParam().pipeline;
  const Dataset data = simulated();
  const Dataset fresh = simulated(7, 5, 2);
  const Pipeline model = fit(data, pipeline);
  const RowMatrix output = outputOf(model, fresh);
};

TEST_P(AnyMethod, IgnoresTheOrderOfRowsAndColumns) {
  EXPECT_EQ(distance(outputOf(fit(data, pipeline), fresh), output), 0);
  if (GetParam().isRandom) return;
  Indices rows = firstIndices(data.rows());
  Random(3).shuffle(rows);
  EXPECT_LT(distance(outputOf(fit(data.takeRows(rows), pipeline), fresh), output), 1e-8);
  if (!GetParam().seesValues) return;

  const Indices columns{3, 0, 4, 2, 1};
  const Pipeline reordered = fit(data.takeColumns(columns), pipeline);
  if (distance(outputOf(reordered, fresh), output) < 1e-8) return;
  // Only a tie may fall another way.
  ASSERT_EQ(model.steps.size(), 1);
  if (const auto& clusters = std::get<Ranking>(model.steps[0]).representatives) {
    // The two members of a cluster are equally near its centre, so the clusters are what must agree.
    const Indices& others = *std::get<Ranking>(reordered.steps[0]).representatives;
    for (Index a = 0; a < 5; ++a) {
      for (Index b = 0; b < a; ++b)
        EXPECT_EQ(others[a] == others[b], (*clusters)[columns[a]] == (*clusters)[columns[b]]);
    }
    return;
  }
  const auto sortedScores = [](const Pipeline& fitted) {
    Vector scores = std::get<Ranking>(fitted.steps[0]).scores;
    std::sort(scores.data(), scores.data() + scores.size());
    return scores;
  };
  const Vector scores = sortedScores(model);
  EXPECT_LT(distance(sortedScores(reordered), scores), 1e-8);
  EXPECT_NEAR(scores[2], scores[3], 1e-10);
}

TEST_P(AnyMethod, LeavesItsInputAsItWas) {
  const Input input = data;
  for (const StepMethod& step : pipeline.steps) applyStep(fitStep(input, step), std::get<Dataset>(input));
  Warnings warnings;
  if (pipeline.classifier) fitPredictor(std::get<Dataset>(input), *pipeline.classifier, warnings);
  EXPECT_EQ(distance(std::get<Dataset>(input).x, data.x), 0);
  EXPECT_EQ(std::get<Dataset>(input).labels, data.labels);
}

TEST_P(AnyMethod, GivesNoNaNOnDegenerateData) {
  std::vector<Dataset> tables{data, data, data, simulated(6, 12), simulated(3, 2), simulated(1, 2), data};
  tables[0].x.col(1).setConstant(4);
  tables[1].x.setConstant(4);
  tables[2].x.col(3) = tables[2].x.col(0);
  std::ranges::fill(tables[6].labels, 0);
  Index accepted = 0;
  for (const Dataset& table : tables) {
    Pipeline fitted;
    if (!refusal([&] { fitted = fit(table, pipeline); }).empty()) continue;
    ++accepted;
    std::vector<double> numbers;
    flatten(fitted, numbers);
    flatten(outputOf(fitted, table), numbers);
    EXPECT_EQ(std::ranges::count_if(numbers, [](double number) { return std::isnan(number); }), 0)
        << &table - tables.data();
  }
  EXPECT_GE(accepted, 3);
}

TEST_P(AnyMethod, WorksFromItsSavedFields) { EXPECT_EQ(distance(outputOf(reloaded(model), fresh), output), 0); }

TEST_P(AnyMethod, TreatsARowAloneAsInABatch) {
  for (const Index i : {0, 4}) EXPECT_LT(distance(outputOf(model, fresh.takeRows({i})), output.row(i)), 1e-10);
}

TEST_P(AnyMethod, LearnsNothingFromHeldOutRows) {
  Indices folds(data.rows());
  for (Index i = 0; i < data.rows(); ++i) folds[i] = i < 9 ? 0 : 1;
  // A target's predictions show the slightest change.
  const ValidateOptions options{.steps = pipeline.steps,
                                .classifier = pipeline.classifier.value_or(classifier::LeastSquares()),
                                .folds = folds,
                                .counts = Indices()};
  Dataset changed = data;
  changed.x.row(0) *= 3;
  changed.labels[0] = 1;
  changed.target[0] = 500;
  const Validation before = validate(data, options);
  const Validation after = validate(changed, options);
  for (Index i = 1; i < 9; ++i) EXPECT_EQ(after.predictions[i], before.predictions[i]);
}

INSTANTIATE_TEST_SUITE_P(Each, AnyMethod, testing::ValuesIn(everySubject()),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace eigenpick
