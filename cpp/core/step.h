// The contract of a pipeline's steps. pipeline/steps.h is their table.
#pragma once

#include <optional>

#include "core/dataset.h"
#include "core/error.h"
#include "core/traits.h"
#include "core/tunable.h"

namespace eigenpick {

enum class StepStage { Prepare, Select, Project };
constexpr auto enumNames(StepStage /*unused*/) { return std::array{"prepare", "select", "project"}; }

enum class Learning {
  /// A row's output is the same whatever the other rows are.
  Nothing,
  /// Only what to put in missing cells.
  Fills,
  /// Only a shift and a positive factor for each column.
  Scales,
  /// From the features of the training rows, and never from their labels or targets.
  Features,
  /// From the labels or targets too, under some options.
  Labels,
};
constexpr auto enumNames(Learning /*unused*/) { return std::array{"nothing", "fills", "scales", "features", "labels"}; }

struct StepTraits {
  /// Whether it changes columns, keeps some of them, or mixes them into components.
  Declared<StepStage> stage;
  /// What it takes from the training rows.
  Declared<Learning> learns;
  /// Whether a table with categories may reach it, under its default options.
  Declared<bool> categories;
  /// Whether missing cells may.
  Declared<bool> gaps;
  EIGENPICK_REPORTS(stage, learns, categories, gaps)
};

inline constexpr Index kMixed = -1;

/// Which input columns a fitted step's outputs come from.
struct Sources {
  /// For each output, the input that it stands for; kMixed for one that stands for none.
  Indices ofOutput;
  /// Ascending. These inputs all enter each mixed output, and each output that stands for one of them.
  Indices joint{};
};

template <class Model>
concept FittedStep = requires(const Model& model, const Dataset& data) {
  { Model::kind } -> std::convertible_to<const char*>;
  { model.schema } -> std::convertible_to<Schema>;
  { model.outputNames } -> std::convertible_to<std::vector<std::string>>;
  { model.warnings } -> std::convertible_to<Warnings>;
  // For data whose columns stand as they did in the fit.
  { model.apply(data) } -> std::same_as<Dataset>;
  { model.sources() } -> std::same_as<Sources>;
};

/// A step that selects or projects has a count: of features, groups or components.
template <class Method>
concept Counted = requires(Method step, const ModelOf<Method>& model, const Dataset& data, Index count) {
  { step.countAsked() } -> std::same_as<std::optional<Index>>;
  step.askFor(count);
  { step.largestCount(data) } -> std::same_as<Index>;
  { model.size() } -> std::same_as<Index>;
  // The columns that stand for another count, of a selection's input or a projection's output. Empty when that would
  // take another fit.
  { model.columnsAt(count) } -> std::same_as<Indices>;
};

/// `fit` takes sound data with a schema, as a Dataset or an Input. A step that selects also has `scorer()`, the
/// criterion or ranking that it was given, if any.
template <class Method>
concept IsStep = Declares<Method, StepTraits> && FittedStep<ModelOf<Method>> &&
                 (Method::traits.stage == StepStage::Prepare || Counted<Method>) &&
                 (Method::traits.stage != StepStage::Select || requires(Method step) { step.scorer().has_value(); });

}  // namespace eigenpick
