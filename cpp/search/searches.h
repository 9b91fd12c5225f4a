// The table of searches, and the options that they share.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <variant>

#include "core/fields.h"
#include "core/random.h"
#include "criterion/criteria.h"

namespace eigenpick {
namespace search {

struct FloatingForward {
  static constexpr const char* name = "floating-forward";
};
struct FloatingBackward {
  static constexpr const char* name = "floating-backward";
};
struct Individual {
  static constexpr const char* name = "individual";
};

enum class Stop { Count, FirstDecline };
constexpr auto enumNames(Stop /*unused*/) { return std::array{"count", "first-decline"}; }

struct Sequential {
  Stop stop = Stop::Count;
  EIGENPICK_FIELDS(stop)
};
struct Forward : Sequential {
  static constexpr const char* name = "forward";
};
struct Backward : Sequential {
  static constexpr const char* name = "backward";
};
struct PlusLMinusR {
  static constexpr const char* name = "plus-l-minus-r";
  Index l = 2;
  Index r = 1;
  EIGENPICK_FIELDS(l, r)
};
struct Exhaustive {
  static constexpr const char* name = "exhaustive";
};

enum class Tree { Fast, Textbook };
constexpr auto enumNames(Tree /*unused*/) { return std::array{"fast", "textbook"}; }

struct BranchAndBound {
  static constexpr const char* name = "branch-and-bound";
  Tree tree = Tree::Fast;
  EIGENPICK_FIELDS(tree)
};

/// Where a heuristic begins: at forward search's subset, which it can then only better, or at a random one.
enum class Start { Forward, Random };
constexpr auto enumNames(Start /*unused*/) { return std::array{"forward", "random"}; }

struct Annealing {
  static constexpr const char* name = "annealing";
  Index iterations = 1000;
  Start start = Start::Forward;
  EIGENPICK_FIELDS(iterations, start)
};
struct Tabu {
  static constexpr const char* name = "tabu";
  Index iterations = 100;
  /// For how many moves a dropped feature stays out.
  Index tenure = 7;
  Start start = Start::Forward;
  EIGENPICK_FIELDS(iterations, tenure, start)
};
struct Genetic {
  static constexpr const char* name = "genetic";
  Index population = 60;
  Index generations = 100;
  /// The chance that a child has one feature swapped.
  double mutation = 0.5;
  Start start = Start::Forward;
  EIGENPICK_FIELDS(population, generations, mutation, start)
};

}  // namespace search

using SearchMethod = std::variant<search::FloatingForward, search::FloatingBackward, search::Individual,
                                  search::Forward, search::Backward, search::PlusLMinusR, search::Exhaustive,
                                  search::BranchAndBound, search::Annealing, search::Tabu, search::Genetic>;

enum class AutoCount { Auto };
constexpr auto enumNames(AutoCount /*unused*/) { return std::array{"auto"}; }

struct SearchProgress;

struct SelectOptions {
  static constexpr const char* name = "select";
  /// By default fisher, or r2 for data with a target and no labels.
  std::optional<CriterionMethod> criterion{};
  SearchMethod search{};
  /// By default automatic; with a first-decline stop, as far as the search can go.
  std::optional<std::variant<Index, AutoCount>> count{};
  std::vector<ColumnRef> include{};
  std::vector<ColumnRef> exclude{};
  bool byGroup = false;
  Index keep = 1;
  std::optional<double> shrinkage{};
  /// Milliseconds.
  std::optional<double> timeLimit{};
  std::optional<double> maxEvaluations{};
  bool trace = false;
  Index seed = kDefaultSeed;
  /// Returns whether to go on.
  std::function<bool(const SearchProgress&)> onProgress{};
  EIGENPICK_FIELDS(criterion, search, count, include, exclude, byGroup, keep, shrinkage, timeLimit, maxEvaluations,
                   trace, seed, onProgress)
};

}  // namespace eigenpick
