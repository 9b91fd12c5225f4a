// Every option is read: some value of it changes the result, alone or beside one other option.
#include "contract/reflect.h"
#include "contract/subjects.h"

namespace eigenpick {
namespace {

template <class T>
std::vector<T> valuesToTry() {
  if constexpr (std::is_same_v<T, bool>) {
    return {false, true};
  } else if constexpr (std::is_same_v<T, Index>) {
    return {2, 1, 3, 0, 20};
  } else if constexpr (std::is_same_v<T, double>) {
    return {0.3, 2, 0.9, 0, 1e-12, 30};
  } else if constexpr (std::is_enum_v<T>) {
    std::vector<T> values;
    for (std::size_t i = 0; i < enumNames(T()).size(); ++i) values.push_back(static_cast<T>(i));
    return values;
  } else if constexpr (std::is_same_v<T, std::vector<ColumnRef>>) {
    return {{Index{4}}, {Index{0}}, {Index{1}, Index{3}}, {Index{5}}};
  } else if constexpr (std::is_same_v<T, SeparateSet>) {
    return {std::make_shared<Dataset>(simulated(9, 5, 5))};
  } else if constexpr (std::is_same_v<T, decltype(SelectOptions::onProgress)>) {
    return {[](const SearchProgress&) { return false; }};
  } else if constexpr (std::is_same_v<T, OnProgress>) {
    return {};
  } else if constexpr (std::is_same_v<T, decltype(criterion::Custom::evaluate)>) {
    return {[](const Indices& subset) { return subset.back() * 1.0; }};
  } else if constexpr (kIs<T, Tunable>) {
    const auto values = valuesToTry<typename decltype(T::values)::value_type>();
    return {values.begin(), values.end()};
  } else if constexpr (kIs<T, std::optional>) {
    const auto values = valuesToTry<typename T::value_type>();
    return {values.begin(), values.end()};
  } else if constexpr (std::is_same_v<std::variant_alternative_t<0, T>, Index>) {
    return {Index{2}, Index{3}};
  } else {
    return everyMethod<T>();
  }
}

/// For each option, the method with other values of it.
template <class Table>
std::vector<std::pair<std::string_view, std::vector<Table>>> variations(const Table& method) {
  std::vector<std::pair<std::string_view, std::vector<Table>>> options;
  std::visit(
      [&]<class Method>(const Method& given) {
        if constexpr (HasFields<Method>) {
          Method changed = given;
          const auto vary = [&]<class Field>(Field& field) {
            auto& methods =
                options.emplace_back(nameAt(Method::fieldNames, options.size()), std::vector<Table>()).second;
            const Field before = field;
            for (const Field& value : valuesToTry<Field>()) {
              field = value;
              methods.push_back(changed);
            }
            field = before;
          };
          std::apply([&](auto&... field) { (vary(field), ...); }, changed.fields());
        }
      },
      method);
  return options;
}

/// A plain table with groups of columns, one with a gap and two categories, one with no structure to find, and one with
/// only a target. In the third, the classes differ in size.
std::vector<Dataset> tables() {
  std::vector<Dataset> all{simulated(), simulated(30, 7), simulated(18, 9), simulated()};
  all[0].schema[0].group = all[0].schema[4].group = "sensor";
  all[1].x(2, 0) = kMissing;
  for (const Index j : {5, 6}) {
    all[1].schema[j].levels = {"p", "q"};
    for (Index i = 0; i < 30; ++i) all[1].x(i, j) = i % j % 2;
  }
  Random(1).shuffle(all[2].labels);
  *std::ranges::find(all[2].labels, 1) = 0;
  all[3].labels.clear();
  all[3].classes.clear();
  return all;
}

template <class Table>
std::optional<std::vector<double>> resultOn(const Dataset& data, const Table& method) {
  std::vector<double> numbers;
  const auto work = [&] {
    FitOptions pipeline = pipelineOf(method);
    // A search's path and count of evaluations show options that its answer does not.
    if constexpr (std::is_same_v<Table, SearchMethod>) {
      SelectOptions options{.search = method, .count = 4, .trace = true};
      pipeline.steps = {options};
      options.criterion = criterion::TraceRatio();
      if (!traitsOf(method).bounds) pipeline.steps.emplace_back(options);
    }
    // So does a whole ranking.
    if constexpr (std::is_same_v<Table, RankMethod>) std::get<RankOptions>(pipeline.steps[0]).count.reset();
    const Input input = data;
    for (const StepMethod& step : pipeline.steps) flatten(fitStep(input, step), numbers);
    if (pipeline.classifier) flatten(outputOf(fit(data, pipeline), simulated(9, data.columns(), 4)), numbers);
  };
  if (!refusal(work).empty()) return std::nullopt;
  return numbers;
}

template <class Table>
bool matters(const Table& method, std::size_t option) {
  const std::vector<Table> variants = variations(method)[option].second;
  for (const Dataset& data : tables()) {
    const auto usual = resultOn(data, method);
    for (const Table& variant : usual ? variants : std::vector<Table>()) {
      if (const auto result = resultOn(data, variant); result && result != usual) return true;
    }
  }
  return false;
}

template <class Table>
void expectOptionsAreRead() {
  for (const Table& method : everyMethod<Table>()) {
    const auto options = variations(method);
    for (std::size_t option = 0; option < options.size(); ++option) {
      // One changes what is allowed, which the test of the trait checks. A mere listener has no values to try.
      if (options[option].first == "monotone" || options[option].second.empty()) continue;
      bool isRead = matters(method, option);
      for (const auto& other : options) {
        for (const Table& context : other.second) isRead = isRead || matters(context, option);
      }
      EXPECT_TRUE(isRead) << nameOf(method) << " ignores " << options[option].first;
    }
  }
}

TEST(Options, OfStepsAreRead) { expectOptionsAreRead<StepMethod>(); }
TEST(Options, OfRankingsAreRead) { expectOptionsAreRead<RankMethod>(); }
TEST(Options, OfCriteriaAreRead) { expectOptionsAreRead<CriterionMethod>(); }
TEST(Options, OfSearchesAreRead) { expectOptionsAreRead<SearchMethod>(); }
TEST(Options, OfPredictorsAreRead) { expectOptionsAreRead<PredictorMethod>(); }

}  // namespace
}  // namespace eigenpick
