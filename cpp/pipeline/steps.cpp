#include "pipeline/steps.h"

#include <numeric>

#include "core/conform.h"
#include "core/requirements.h"
#include "search/units.h"

namespace eigenpick {
namespace {

/// The largest count that a step accepts on this data.
Index mostFor(const Step& step, const Dataset& data) {
  if (const auto* search = std::get_if<SelectOptions>(&step)) {
    const Units units(data.schema, *search);
    return units.count() + units.fixedCount();
  }
  Index most = data.rows();
  if (std::holds_alternative<RankOptions>(step)) most = data.columns();
  if (std::holds_alternative<LdaOptions>(step)) most = std::ssize(data.classes) - 1;
  if (const auto* options = std::get_if<KlOptions>(&step)) {
    if (options->matrix >= GeneratingMatrix::Within || options->order == AxisOrder::Separability) {
      const Indices sizes = classSizes(data);
      most = std::accumulate(sizes.begin(), sizes.end(), Index{0});
    }
  }
  return std::clamp<Index>(most, 1, data.columns());
}

}  // namespace

bool selects(const Step& step) {
  return std::holds_alternative<RankOptions>(step) || std::holds_alternative<SelectOptions>(step);
}

bool projects(const Step& step) {
  return std::visit([](const auto& options) { return requires { options.components; }; }, step);
}

std::optional<Index> countOf(const Step& step) {
  if (const auto* ranking = std::get_if<RankOptions>(&step)) return ranking->count;
  if (const auto* search = std::get_if<SelectOptions>(&step); search && search->count) {
    if (const auto* count = std::get_if<Index>(&*search->count)) return *count;
  }
  return std::visit(
      [](const auto& options) -> std::optional<Index> {
        if constexpr (requires { options.components; }) return options.components;
        return std::nullopt;
      },
      step);
}

void setCount(Step& step, Index count) {
  std::visit(
      [&](auto& options) {
        if constexpr (requires { options.count; }) options.count = count;
        if constexpr (requires { options.components; }) {
          // Both together are a mistake, which the step must still see.
          if (!options.components) options.variance.reset();
          options.components = count;
        }
      },
      step);
}

criterion::Accuracy* wrapperOf(Step& step) {
  if (auto* search = std::get_if<SelectOptions>(&step); search && search->criterion) {
    return std::get_if<criterion::Accuracy>(&*search->criterion);
  }
  auto* ranking = std::get_if<RankOptions>(&step);
  return ranking && ranking->method ? std::get_if<criterion::Accuracy>(&*ranking->method) : nullptr;
}

StepModel fitStep(const Input& input, Step step) {
  const auto& data = std::get<Dataset>(input);
  const Index count = countOf(step).value_or(0);
  const Index most = count > 1 ? mostFor(step, data) : count;
  if (count > most) setCount(step, most);
  StepModel model =
      std::visit(Overloaded{[&](const RankOptions& options) -> StepModel { return rank(input, options); },
                            [&](const SelectOptions& options) -> StepModel { return select(input, options); },
                            [&](const PcaOptions& options) -> StepModel { return pca(data, options); },
                            [&](const KlOptions& options) -> StepModel { return kl(data, options); },
                            [&](const LdaOptions& options) -> StepModel { return lda(data, options); },
                            [&](const auto& options) -> StepModel { return prepare(data, options); }},
                 step);
  if (count > most) {
    const char* name = std::visit([](const auto& options) { return options.name; }, step);
    std::visit([](auto& fitted) -> Warnings& { return fitted.warnings; }, model)
        .push_back(notice("count-lowered", R"(The "{step}" step asks for {count}, and there are only {available}.)",
                          {{"step", name}, {"count", count}, {"available", most}}));
  }
  return model;
}

Dataset applyStep(const StepModel& model, const Dataset& data) {
  return std::visit(
      [&](const auto& fitted) {
        requireIntact(std::ssize(fitted.schema) == data.columns());
        return fitted.apply(data);
      },
      model);
}

const Warnings& warningsOf(const StepModel& model) {
  return std::visit([](const auto& fitted) -> const Warnings& { return fitted.warnings; }, model);
}

const Indices* keptBy(const StepModel& model) {
  if (const auto* ranking = std::get_if<Ranking>(&model)) return &ranking->features;
  const auto* selection = std::get_if<Selection>(&model);
  return selection ? &selection->features : nullptr;
}

}  // namespace eigenpick
